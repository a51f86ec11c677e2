//! An error as a compiler would show it.

use std::ops::Range;

use annotate_snippets::renderer::DEFAULT_LINE_NUM_STYLE;
use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::Style;

use super::Error;
use super::error::{Against, Place, Places};
use super::fault::Fault;
use crate::locale::{Locale, t};
use crate::text::{clip, pad, printable, width};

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
        let room = |taken: usize| columns.saturating_sub(taken).max(12);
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
        let mut advice = wrap(&self.fault.advice(locale), indented);
        if matches!(self.fault, Fault::Empty | Fault::NoPuzzle) {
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
        // The renderer would count the column from the start of the window, so the line with the position is ours.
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
    textwrap::fill(
        text,
        textwrap::Options::new(columns).word_splitter(textwrap::WordSplitter::NoHyphenation),
    )
}

/// A small input of each puzzle, with its parts named where there is room.
fn formats(locale: Locale, columns: usize) -> String {
    let lines = [
        (t!(locale, "puzzle-turret"), String::new()),
        ("  4 4 1".to_owned(), "N M K".to_owned()),
        ("  5 9 0 2".to_owned(), t!(locale, "input-format-powers")),
        ("  0 7 30 6".to_owned(), String::new()),
        ("  4 0 12 0".to_owned(), String::new()),
        ("  3 8 0 15".to_owned(), String::new()),
        (t!(locale, "puzzle-expansion"), String::new()),
        ("  2 4 2".to_owned(), "N M P".to_owned()),
        ("  2 1".to_owned(), t!(locale, "input-format-speeds")),
        ("  1.#.".to_owned(), t!(locale, "input-format-map")),
        ("  ...2".to_owned(), String::new()),
    ];
    lines
        .map(|(sample, name)| clip(format!("{}{name}", pad(&sample, 14)).trim_end(), columns))
        .join("\n")
}
