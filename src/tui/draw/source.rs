//! The user's source at the write that is being shown.

use std::collections::HashMap;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::writes;
use crate::text;
use crate::tui::app::App;
use crate::tui::layout::{below, split_right, split_top};
use crate::tui::style;
use crate::tui::yours::{CodeLine, Listing, Syntax, YourStep};
use crate::view::{Emphasis, Message, ToMessage, Tone, msg};

const LIST_COLUMNS: u16 = 28;
const MAX_LIST_ROWS: u16 = 9;
/// The chosen line is wrapped, and the others are cut off.
const MAX_ROWS_OF_LINE: usize = 3;

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App, step: Option<&YourStep>) {
    let Some(listing) = app.source().filter(|_| !area.is_empty()) else {
        return;
    };
    buffer.set_style(area, style::on(app.theme.text, app.theme.surface));
    let is_tall = area.height >= 16;
    let inside = area.inner(Margin::new(0, is_tall.into()));
    let (progress, cursor) = (app.animation.progress(), app.tab().cursor);
    let chosen = step.and_then(|step| step.chosen_write(progress, cursor));
    let writes = step.map_or(&[][..], YourStep::writes);
    let landed = &writes[..writes
        .len()
        .min((progress * writes.len() as f32) as usize + 1)];
    let (code, list) = match step {
        Some(_) if is_tall => {
            let rows = (inside.height / 4).min(MAX_LIST_ROWS);
            let (code, rest) = split_top(inside, inside.height - rows - 1);
            (code, below(rest, 1))
        }
        Some(_) if inside.width >= LIST_COLUMNS + 48 && inside.height >= 7 => {
            split_right(inside, LIST_COLUMNS)
        }
        _ => (inside, Rect::default()),
    };
    writes::draw(buffer, list.inner(Margin::new(1, 0)), app, landed, chosen);

    // A wrong write outweighs the right ones of its line.
    let mut signs: HashMap<usize, Option<bool>> = HashMap::new();
    for judged in landed {
        let sign = signs.entry(judged.write.origin.line).or_default();
        *sign = [*sign, judged.is_right].into_iter().flatten().min();
    }
    // A line that a sentence cites for what it left out has earned no tick.
    let findings = step.into_iter().flat_map(YourStep::findings);
    let cited = findings.filter(|_| progress >= 1.0);
    let cited: Vec<_> = cited.filter_map(|found| found.origin.as_ref()).collect();
    for origin in &cited {
        let sign = signs.entry(origin.line).or_default();
        *sign = sign.filter(|is_right| !is_right);
    }
    let has_stopped = step.is_none_or(YourStep::is_last) && progress >= 1.0 && cursor.is_none();
    // A finding with no wrong write is about what the program never got to.
    let is_blamed = step.is_some_and(|step| step.findings().next().is_some())
        && landed.iter().any(|judged| judged.is_right == Some(false));
    let stop_line = app.yours().and_then(|yours| yours.verdict.stop_line);
    let stop_line = stop_line.filter(|_| has_stopped && !is_blamed);
    signs.extend(stop_line.map(|line| (line, Some(false))));
    let origin = chosen.map(|judged| &judged.write.origin);
    let cited = cited.first().filter(|_| !is_blamed && cursor.is_none());
    let origin = cited.copied().or(origin).filter(|_| stop_line.is_none());
    let place = origin.filter(|origin| !origin.function.is_empty());
    let room = usize::from(code.width).saturating_sub(text::width(&listing.name) + 6);
    let place = place.map(|origin| {
        let function = &*origin.function;
        let called = (origin.caller).map(|caller| msg!("source-called", function, caller));
        // A line number that was cut short would name another line.
        let called = called.map(|it| app.locale.say(&it));
        let called = called.filter(|it| text::width(it) <= room);
        called.unwrap_or_else(|| text::clip(&text::printable(function), room))
    });
    let title = (listing.name.to_message().strong()).then("  ");
    let title = title.then(place.unwrap_or_default().to_message().muted());
    let (title_row, code) = split_top(code, 1 + u16::from(is_tall));
    (app.styler().line(&title)).render(title_row.inner(Margin::new(2, 0)), buffer);

    let line = stop_line.or(origin.map(|origin| origin.line));
    let is_live = cursor.is_some() || line.is_some_and(|line| signs.contains_key(&line));
    let tone = match (stop_line, chosen.and_then(|judged| judged.is_right)) {
        (Some(_), _) | (_, Some(false)) => Tone::Wrong,
        _ => Tone::Path,
    };
    let first_write = step.and_then(YourStep::first_line);
    let place = Place {
        line: line.or(first_write).unwrap_or(1),
        highlight: line.and(is_live.then_some(tone)),
        signs,
    };
    lines(buffer, code, app, listing, &place);
}

/// The line to show in the middle.
struct Place {
    line: usize,
    highlight: Option<Tone>,
    /// Whether each line's writes were right, if that is known.
    signs: HashMap<usize, Option<bool>>,
}

pub(super) fn sign(is_right: Option<bool>) -> Message {
    match is_right {
        Some(true) => '✓'.to_message().toned(Tone::Right),
        Some(false) => '✗'.to_message().toned(Tone::Wrong),
        None => '∙'.to_message().muted(),
    }
}

fn lines(buffer: &mut Buffer, area: Rect, app: &App, listing: &Listing, place: &Place) {
    let (rows, count) = (usize::from(area.height), listing.lines.len());
    let digits = count.max(1).ilog10() as usize + 1;
    let room = usize::from(area.width).saturating_sub(digits + 5);
    let chosen = listing.lines.get(place.line.saturating_sub(1));
    let is_long = chosen.is_some_and(|line| line.indent + width(&line.pieces) > room);
    // Half the indent gives deep code more room, and keeps its shape.
    let indent = |line: &CodeLine| (line.indent >> u8::from(is_long)).min(room / 2);
    let text = |number: usize, line: &CodeLine| {
        let most = if number == place.line {
            MAX_ROWS_OF_LINE
        } else {
            1
        };
        code(app, &line.pieces, room - indent(line), most)
    };
    let extra = chosen.map_or(0, |line| text(place.line, line).len() - 1);
    let shown = rows.saturating_sub(extra);
    let first = (place.line.saturating_sub(shown / 2 + 1)).min(count.saturating_sub(shown));
    let mut rows = area.rows();
    for (number, line) in (1..).zip(&listing.lines).skip(first) {
        let highlight = place.highlight.filter(|_| number == place.line);
        let label = format!(" {number:>digits$} ").to_message();
        let label = highlight.map_or(label.clone().muted(), |_| label.strong());
        let sign = place.signs.get(&number).copied().map(sign);
        // Where there is no colour, only the arrow tells the chosen line.
        let pointer = highlight.filter(|_| app.capabilities.has_weak_colours());
        let margin = pointer.map_or(' ', |_| '▸').to_message();
        let mut margin = Some(margin.then(sign.unwrap_or(' '.to_message())).then(label));
        for text in text(number, line) {
            let Some(row) = rows.next() else {
                return;
            };
            if let Some(tone) = highlight {
                buffer.set_style(row, style::on(app.theme.text, app.theme.highlight(tone)));
            }
            if let Some(margin) = margin.take() {
                app.styler().line(&margin).render(row, buffer);
            }
            let left = (digits + 4 + indent(line)) as u16;
            text.render(split_right(row, row.width.saturating_sub(left)).1, buffer);
        }
    }
}

fn width(pieces: &[(Syntax, String)]) -> usize {
    pieces.iter().map(|(_, text)| text::width(text)).sum()
}

/// A line of code in at most so many rows, and at least one. The last is cut off.
fn code(app: &App, pieces: &[(Syntax, String)], room: usize, most: usize) -> Vec<Line<'static>> {
    let (mut rows, mut row) = (Vec::new(), Line::default());
    for (at, (syntax, text)) in pieces.iter().enumerate() {
        let is_last_row = rows.len() + 1 == most;
        let needs_dots = is_last_row && row.width() + width(&pieces[at..]) > room;
        let is_full = row.width() + text::width(text) + usize::from(needs_dots) > room;
        let emphasis = match syntax {
            Syntax::Plain => None,
            Syntax::Keyword => Some(Emphasis::Toned(Tone::Area { hit: true })),
            Syntax::Number => Some(Emphasis::Toned(Tone::Actor)),
            Syntax::Quoted => Some(Emphasis::Toned(Tone::Gain)),
            Syntax::Comment => Some(Emphasis::Muted),
        };
        let style = style::fg(app.theme.words(emphasis).0);
        if is_full && is_last_row {
            let rest = text::clip(&format!("{text}  "), room.saturating_sub(row.width()));
            row.push_span(Span::styled(rest, style));
            break;
        }
        if is_full {
            rows.push(std::mem::replace(&mut row, Line::from("  ")));
        }
        row.push_span(Span::styled(text.clone(), style));
    }
    rows.push(row);
    rows
}
