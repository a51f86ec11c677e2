//! The whole game at a glance. What is still to come is paler.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::widgets::{Block, Borders, Sparkline, SparklineBar, Widget};

use super::pane;
use super::pixels::{Pixels, in_pixels};
use crate::text::short;
use crate::timeline::Timeline;
use crate::tui::app::App;
use crate::tui::layout::{TimeAxis, below};
use crate::tui::{Colours, style};
use crate::view::{Message, Rgb, ToMessage, Tone, msg};

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App, timeline: &Timeline) {
    use Constraint::{Fill, Length};
    const LABEL_WIDTH: u16 = 4;
    if area.height < 4 {
        return;
    }
    let (game, chart) = (timeline.game(), timeline.game().chart());
    let [title, body, foot] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    let [labels, framed] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(body);
    let axes = Block::new()
        .borders(Borders::LEFT)
        .border_style(style::fg(app.theme.faint));
    let plot = axes.inner(framed);
    axes.render(framed, buffer);

    let axis = TimeAxis::new(game, plot.width);
    let sample = |column| game.measures(axis.step_at(column).min(game.steps()));
    let samples: Vec<Vec<u32>> = (0..plot.width).map(sample).collect();
    let top = samples
        .iter()
        .map(|sample| sample.iter().sum())
        .max()
        .unwrap_or(0)
        .max(1);
    let present = axis.column_of(timeline.position().step);
    let colour = |column: u16, tone: Tone| {
        let share = if column <= present {
            if chart.has_teams() { 215 } else { 150 }
        } else if app.capabilities.colours == Colours::True && !app.capabilities.ascii {
            58
        } else {
            // Any paler, and few colours or thin digits would turn every series grey.
            115
        };
        app.theme.surface.toward(app.theme.hue(tone), share)
    };
    let mut bottom = 0;
    if let (false, [tone]) = (chart.has_teams(), &chart.series[..]) {
        // From the least, so that the shape shows. The least still gets a sliver.
        bottom = samples.iter().map(|sample| sample[0]).min().unwrap_or(0);
        let sliver = (top - bottom) / 16 + 1;
        let bars = (0..).zip(&samples).map(|(column, sample)| {
            let colour = if column == present {
                app.theme.strong
            } else {
                colour(column, *tone)
            };
            SparklineBar::from(u64::from(sample[0] - bottom + sliver)).style(style::fg(colour))
        });
        Sparkline::default().data(bars).render(plot, buffer);
    } else {
        stacked(buffer, plot, app, &samples, top, &|column, series| {
            colour(column, chart.series[series])
        });
    }

    let mut write = |text: Message, area: Rect, at_right: bool| {
        let line = app.styler().line(&text.muted());
        if at_right { line.right_aligned() } else { line }.render(area, buffer);
    };
    write(chart.title, title, false);
    write(short(top.into()).to_message(), labels, true);
    write(
        short(bottom.into()).to_message(),
        below(labels, labels.height - 1),
        true,
    );
    let foot = Rect {
        x: plot.x,
        width: plot.width,
        ..foot
    };
    write(0.to_message(), foot, false);
    write(
        msg!(
            format!("axis-{}", game.puzzle.info().turn_word),
            turn = game.turns()
        ),
        foot,
        true,
    );
}

/// The series piled up from the first. Ratatui has no such chart.
fn stacked(
    buffer: &mut Buffer,
    plot: Rect,
    app: &App,
    samples: &[Vec<u32>],
    top: u32,
    colour: &dyn Fn(u16, usize) -> Rgb,
) {
    let has_pixels = app.capabilities.has_pixels();
    let (area, mut pixels) = (
        if has_pixels { in_pixels(plot) } else { plot },
        Pixels::new(plot, app.theme.surface),
    );
    for at @ Position { x, y } in area.positions() {
        let mut left =
            (f64::from(area.bottom() - y) - 0.5) / f64::from(area.height) * f64::from(top);
        let series = samples[usize::from(x - area.x)].iter().position(|&count| {
            left -= f64::from(count);
            left < 0.0
        });
        match series.map(|series| (series, colour(x - area.x, series))) {
            Some((_, colour)) if has_pixels => pixels.set(at, colour),
            Some((series, colour)) => pane::put(
                buffer,
                at,
                char::from(b'1' + series as u8),
                style::fg(colour),
            ),
            None => {}
        }
    }
    if has_pixels {
        pixels.draw(buffer, true);
    }
}
