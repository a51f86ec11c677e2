//! The whole game at a glance, with the present marked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::pane;
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::layout::{TimeAxis, below};
use crate::tui::style;
use crate::view::{ToMessage, Tone};

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App, timeline: &Timeline) {
    let (game, step) = (timeline.game(), timeline.position().step);
    let (axis, chart) = (TimeAxis::new(game, area.width), game.chart());
    let measures = |step: usize| game.measures(step.min(game.steps()));
    let samples: Vec<Vec<u32>> = (0..area.width)
        .map(|column| measures(axis.step_at(column)))
        .collect();
    let present = axis.column_of(step);
    if chart.stacked {
        if area.height >= 3 {
            pane::put(
                buffer,
                Position::new(area.x + present, area.y),
                '▾',
                style::fg(app.theme.strong),
            );
            stacked(buffer, below(area, 1), app, &samples, present);
        }
        return;
    }
    let plots = Layout::vertical(chart.series.iter().map(|_| Constraint::Fill(1))).split(area);
    for (index, ((label, tone), &plot)) in chart.series.into_iter().zip(plots.iter()).enumerate() {
        app.styler().line(&label.muted()).render(plot, buffer);
        app.styler()
            .line(&measures(step)[index].to_message().strong())
            .right_aligned()
            .render(plot, buffer);
        let bars = (0..).zip(&samples).map(|(column, sample)| {
            let colour = match column.cmp(&present) {
                std::cmp::Ordering::Less => app.theme.colour(tone),
                std::cmp::Ordering::Equal => app.theme.strong,
                std::cmp::Ordering::Greater => {
                    app.theme.colour(tone).toward(app.theme.background, 140)
                }
            };
            SparklineBar::from(u64::from(sample[index])).style(style::fg(colour))
        });
        Sparkline::default()
            .data(bars)
            .render(below(plot, 1), buffer);
    }
}

/// Each team's count, piled from the first up. What is still to come is darker. Ratatui has no such chart.
fn stacked(buffer: &mut Buffer, area: Rect, app: &App, samples: &[Vec<u32>], present: u16) {
    let total = samples
        .last()
        .map_or(0, |counts| counts.iter().sum::<u32>())
        .max(1);
    for (column, counts) in (0..).zip(samples) {
        let team_at = |rows_up: f64| {
            let mut left = rows_up / f64::from(area.height) * f64::from(total);
            let (team, _) = (1..).zip(counts).find(|&(_, &count)| {
                left -= f64::from(count);
                left < 0.0
            })?;
            Some((
                team,
                app.theme.swatch(Tone::Team {
                    team,
                    fresh: false,
                    edge: column <= present,
                }),
            ))
        };
        for level in 0..area.height {
            let at = Position::new(area.x + column, area.bottom() - 1 - level);
            let colour = |part| {
                team_at(f64::from(level) + part)
                    .map_or(app.theme.background, |(_, swatch)| swatch.bg)
            };
            if app.capabilities.has_pixels() {
                pane::put(buffer, at, '▄', style::on(colour(0.25), colour(0.75)));
            } else if let Some((team, swatch)) = team_at(f64::from(level) + 0.5) {
                pane::put(buffer, at, char::from(b'0' + team), style::of(swatch));
            }
        }
    }
}
