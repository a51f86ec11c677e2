//! An error as a compiler would show it.

use std::ops::Range;

use annotate_snippets::renderer::DEFAULT_LINE_NUM_STYLE;
use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::Style;

use super::error::{Against, Error, Place, Places};
use crate::locale::{Locale, t};
use crate::puzzles::{self, PuzzleRef};
use crate::text::{self, clip, joined, pad, printable, width};

/// Text gets this much room however narrow the terminal is.
const MIN_COLUMNS: usize = 12;
/// Where the explanations beside a sample input start.
const SAMPLE_COLUMNS: usize = 14;

impl Error {
    /// The compiler-style report for the file of that name. With `styled`, it holds colour codes.
    pub(crate) fn report(
        &self,
        locale: Locale,
        name: &str,
        columns: usize,
        styled: bool,
    ) -> String {
        let (label, help) = (t!(locale, "label-error"), t!(locale, "input-label-help"));
        let gutter = self
            .places
            .as_ref()
            .map_or(0, |places| places.at.line.to_string().len());
        let room = |taken: usize| columns.saturating_sub(taken).max(MIN_COLUMNS);
        let title = wrap(&self.summary(locale), room(width(&label) + 2));
        let mut group = Group::with_title(Level::ERROR.with_name(label).primary_title(&title));
        let position = self
            .places
            .as_ref()
            .map(|places| format!(":{}:{}", places.at.line, places.at.column));
        let position = position.unwrap_or_default();
        // A terminal wraps a long path, and can open it only if it is whole.
        let name = clip_start(
            &printable(name),
            if styled {
                usize::MAX
            } else {
                room(gutter + 4 + position.len())
            },
        );
        group = match &self.places {
            Some(places) => group.element(snippet(places, room(gutter + 5))),
            None => group,
        };
        let indented = room(gutter + 5 + width(&help));
        let mut advice = wrap(&locale.say(&self.advice()), indented);
        if matches!(self.key(), "input-empty" | "input-no-puzzle") {
            advice = format!("{advice}\n\n{}", formats(locale, indented));
        }
        group = group.element(Level::HELP.with_name(help).message(advice));
        // Lines are already cut to fit, and the renderer must not cut them again.
        let renderer = if styled {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        let report = renderer.term_width(columns.max(40) * 4).render(&[group]);
        // The renderer would count the column from the start of the window, so we write the line with the position.
        let style = if styled {
            DEFAULT_LINE_NUM_STYLE
        } else {
            Style::new()
        };
        let origin = format!("{}{style}-->{style:#} {name}{position}", " ".repeat(gutter));
        let mut lines: Vec<&str> = report.lines().map(str::trim_end).collect();
        lines.insert(title.lines().count(), &origin);
        lines.join("\n")
    }
}

fn snippet(places: &Places, columns: usize) -> Snippet<'static, Annotation<'static>> {
    let (line, span) = window(&places.at, columns);
    let Some(Against {
        letter,
        place,
        between,
    }) = &places.against
    else {
        return Snippet::source(line)
            .line_start(places.at.line)
            .annotation(AnnotationKind::Primary.span(span));
    };
    let (header, number) = window(place, columns);
    let lines = match between {
        Some(lines) => lines
            .iter()
            .map(|line| clip(line, columns) + "\n")
            .collect(),
        None => "\n".repeat(places.at.line - place.line - 1),
    };
    let shift = header.len() + 1 + lines.len();
    Snippet::source(format!("{header}\n{lines}{line}"))
        .line_start(place.line)
        .fold(between.is_none())
        .annotation(AnnotationKind::Primary.span(span.start + shift..span.end + shift))
        .annotation(
            AnnotationKind::Context
                .span(number)
                .label(letter.to_string()),
        )
}

/// The part of a line around its mark that fits, and the mark's place in it.
fn window(place: &Place, columns: usize) -> (String, Range<usize>) {
    let sides = width(&place.before) + width(&place.after);
    let marked = clip(&place.marked, columns - sides.min(columns / 3));
    let spare = columns - width(&marked).min(columns);
    let before = clip_start(&place.before, spare - width(&place.after).min(spare / 2));
    let after = clip(&place.after, spare.saturating_sub(width(&before)));
    (
        format!("{before}{marked}{after}"),
        before.len()..before.len() + marked.len(),
    )
}

fn clip_start(text: &str, columns: usize) -> String {
    clip(&text.chars().rev().collect::<String>(), columns)
        .chars()
        .rev()
        .collect()
}

fn wrap(text: &str, columns: usize) -> String {
    let lines = text::wrap(text, columns, width);
    joined(
        lines.into_iter().map(|line| &text[line]),
        "
",
    )
}

/// A small input of each puzzle, with its parts named where there is room.
fn formats(locale: Locale, columns: usize) -> String {
    let mut lines = Vec::new();
    let has_sample = |puzzle: &&PuzzleRef| !puzzle.sample().is_empty();
    for puzzle in puzzles::ALL.iter().filter(has_sample) {
        lines.push(t!(locale, format!("puzzle-{}", puzzle.id())));
        for (index, (line, key)) in puzzle.sample().iter().enumerate() {
            let name = match index {
                0 => format!("N M {}", puzzle.format().third.0),
                _ => key.map(|key| t!(locale, key)).unwrap_or_default(),
            };
            lines.push(pad(&format!("  {line}"), SAMPLE_COLUMNS) + &name);
        }
    }
    joined(
        lines.iter().map(|line| clip(line.trim_end(), columns)),
        "
",
    )
}
