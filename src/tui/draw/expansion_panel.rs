//! The side panel of the expansion game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::style::{self, muted, short, strong};
use super::turret_panel::answer;
use crate::locale::{Locale, t};
use crate::scene::palette::{self, FAINT, MUTED, TEXT, WHITE};
use crate::text::{self, joined};
use crate::timeline::ExpansionNow;

/// The widths of speed, castles, gain, frontier and share.
const COLUMNS: [usize; 5] = [6, 8, 6, 7, 6];

/// Gives the room that is left for the chart.
pub(super) fn draw(buffer: &mut Buffer, area: Rect, locale: Locale, now: &ExpansionNow) -> Rect {
    let rounds = now.history.round_of(now.history.moves());
    let title = match now.playing {
        Some(made) => t!(locale, "panel-round", round = made.round(), rounds = rounds),
        None if now.over => t!(locale, "panel-over-rounds", rounds = rounds),
        None => t!(locale, "panel-start"),
    };
    let inside =
        style::pane(buffer, area, &title).inner(Margin::new(u16::from(area.width >= 44), 0));
    let mut lines = headline(locale, now, inside.width);
    let headings = [
        t!(locale, "panel-speed"),
        t!(locale, "panel-castles"),
        t!(locale, "panel-gain"),
        t!(locale, "panel-frontier"),
        t!(locale, "panel-share"),
    ];
    lines.push(Line::from(muted(format!("   {}", aligned(&headings)))));
    lines.extend(
        now.history
            .players()
            .map(|player| player_row(locale, now, player, inside.width)),
    );
    let used = (lines.len() as u16).min(inside.height);
    Text::from(lines).render(inside, buffer);
    Rect {
        y: inside.y + used,
        height: inside.height - used,
        ..inside
    }
}

pub(super) fn badge(player: u8) -> Span<'static> {
    Span::styled(format!("P{player}"), style::loud(palette::player(player)))
}

fn headline(locale: Locale, now: &ExpansionNow, width: u16) -> Vec<Line<'static>> {
    let Some(made) = now.playing else {
        if !now.over {
            return vec![Line::from(muted(t!(locale, "panel-nobody-moved")))];
        }
        let numbers = joined(now.history.answer(), " ");
        let mut line = answer(locale, &numbers);
        if line.iter().map(Span::width).sum::<usize>() <= width.into() {
            return vec![line.into()];
        }
        let indent = line.swap_remove(0);
        let lines = style::wrapped(
            &numbers,
            width - indent.width() as u16 - 1,
            style::ink(WHITE).bold(),
        );
        let starts = std::iter::once(indent.clone())
            .chain(std::iter::repeat(Span::raw(" ".repeat(indent.width()))));
        return starts
            .zip(lines)
            .map(|(start, line)| Line::from(vec![start, strong(format!(" {line}"))]))
            .collect();
    };
    let waves = t!(
        locale,
        "panel-wave",
        wave = now.time - now.since,
        waves = made.waves
    );
    let mover = Span::styled(
        t!(locale, "panel-mover", player = made.player()),
        style::ink(palette::player(made.player())).bold(),
    );
    vec![style::spread(vec![mover], vec![muted(waves)], width)]
}

fn aligned(texts: &[String; 5]) -> String {
    let cell = |(text, width): (&String, usize)| {
        " ".repeat(width.saturating_sub(text::width(text))) + text
    };
    texts.iter().zip(COLUMNS).map(cell).collect()
}

fn player_row(locale: Locale, now: &ExpansionNow, player: u8, width: u16) -> Line<'static> {
    let standing = now.history.standing(player, now.time);
    let moving = now.playing.is_some_and(|made| made.player() == player);
    let share = f64::from(standing.castles) / now.history.open_cells().max(1) as f64;
    let numbers = [
        short(now.history.speed(player)),
        standing.castles.to_string(),
        if standing.gain > 0 && !now.over {
            format!("+{}", short(standing.gain.into()))
        } else {
            String::new()
        },
        if standing.frontier == 0 {
            t!(locale, "panel-out")
        } else {
            short(standing.frontier as u64)
        },
        format!("{:.0}%", share * 100.0),
    ];
    let look = match (moving, standing.frontier) {
        (true, _) => style::ink(WHITE).bold(),
        (false, 0) if !now.over => style::ink(MUTED),
        (false, _) => style::ink(TEXT),
    };
    let mut spans = vec![
        strong(if moving { '▸' } else { ' ' }),
        badge(player),
        Span::styled(aligned(&numbers), look),
    ];
    let room = usize::from(width).saturating_sub(spans.iter().map(Span::width).sum::<usize>() + 1);
    let filled = ((share * room as f64).ceil() as usize).min(room);
    spans.push(Span::styled(
        format!(" {}", "━".repeat(filled)),
        style::ink(palette::player(player)),
    ));
    spans.push(Span::styled("─".repeat(room - filled), style::ink(FAINT)));
    spans.into()
}
