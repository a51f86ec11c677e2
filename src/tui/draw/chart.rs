//! The whole game at a glance, with the present marked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::widgets::Widget;

use super::style::{self, muted, strong};
use crate::locale::t;
use crate::scene::Role;
use crate::scene::palette::{self, BACKGROUND, GREEN, RED, Rgb, WHITE};
use crate::timeline::{Now, Timeline};
use crate::tui::Look;
use crate::tui::app::App;
use crate::tui::layout::Ruler;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App, timeline: &Timeline, now: &Now) {
    let ruler = Ruler::new(timeline.game(), area.width);
    let present = ruler.column_of(timeline.position().step);
    let samples: Vec<Vec<u32>> = (0..area.width)
        .map(|column| timeline.game().measures(ruler.step_at(column)))
        .collect();
    match now {
        Now::Turret(now) => {
            let series = [
                (t!(app.locale, "panel-strongest"), now.strongest(), RED),
                (t!(app.locale, "panel-live"), now.live(), GREEN),
            ];
            let halves: [Rect; 2] = Layout::vertical([Constraint::Fill(1); 2]).areas(area);
            for (index, ((label, value, colour), half)) in
                series.into_iter().zip(halves).enumerate()
            {
                style::spread(vec![muted(label)], vec![strong(value)], half.width)
                    .render(half, buffer);
                let values: Vec<u32> = samples.iter().map(|sample| sample[index]).collect();
                bars(buffer, below_first_row(half), &values, present, colour);
            }
        }
        Now::Expansion(_) if area.height >= 3 => {
            style::put(
                buffer,
                Position::new(area.x + present, area.y),
                '▾',
                style::ink(WHITE),
            );
            stacked(buffer, below_first_row(area), app.look, &samples, present);
        }
        Now::Expansion(_) => {}
    }
}

fn below_first_row(area: Rect) -> Rect {
    Rect {
        y: area.y + 1,
        height: area.height.saturating_sub(1),
        ..area
    }
}

fn bars(buffer: &mut Buffer, area: Rect, values: &[u32], present: u16, colour: Rgb) {
    let most = u64::from(values.iter().copied().max().unwrap_or(0).max(1));
    for (column, &value) in (0..).zip(values) {
        let eighths = (u64::from(value) * u64::from(area.height) * 8).div_ceil(most);
        for level in 0..area.height {
            let bar = EIGHTHS[eighths.saturating_sub(u64::from(level) * 8).min(8) as usize];
            let (glyph, ink) = match column.cmp(&present) {
                std::cmp::Ordering::Less => (bar, colour),
                std::cmp::Ordering::Equal => ('│', WHITE),
                std::cmp::Ordering::Greater => (bar, colour.toward(BACKGROUND, 140)),
            };
            style::put(
                buffer,
                Position::new(area.x + column, area.bottom() - 1 - level),
                glyph,
                style::ink(ink),
            );
        }
    }
}

/// Each player's castles, piled from player 1 up. What is still to come is darker.
fn stacked(buffer: &mut Buffer, area: Rect, look: Look, samples: &[Vec<u32>], present: u16) {
    let total = samples
        .last()
        .map_or(0, |castles| castles.iter().sum::<u32>())
        .max(1);
    for (column, castles) in (0..).zip(samples) {
        let role_at = |rows_up: f64| {
            let mut left = rows_up / f64::from(area.height) * f64::from(total);
            let (player, _) = (1..).zip(castles).find(|&(_, &count)| {
                left -= f64::from(count);
                left < 0.0
            })?;
            Some((
                player,
                Role::Castle {
                    player,
                    fresh: false,
                    frontier: column <= present,
                },
            ))
        };
        for level in 0..area.height {
            let at = Position::new(area.x + column, area.bottom() - 1 - level);
            if look.has_pixels() {
                let paper = |part: f64| {
                    role_at(f64::from(level) + part)
                        .map_or(BACKGROUND, |(_, role)| palette::swatch(role).paper)
                };
                style::put(buffer, at, '▄', style::on(paper(0.25), paper(0.75)));
            } else if let Some((player, role)) = role_at(f64::from(level) + 0.5) {
                style::put(buffer, at, char::from(b'0' + player), style::role(role));
            }
        }
    }
}
