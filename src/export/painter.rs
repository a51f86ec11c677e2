//! A whole picture. Its parts are always in the same places, so that a GIF holds still.
//!
//! ```text
//! Turn 3 / 12            58 live   heading
//!      ┌────────────┐
//!      │   board    │
//!      └────────────┘
//! Laser  46 damage                 summary
//! No other path is as short.       reason, in a PNG only
//! ████████▓▓▓▓▒▒░░                 scores, where teams share the board
//! ■ attacker  ■ victim             legend
//! sampled: every 25 turns          footnote
//! ```

use super::canvas::{Canvas, Rect, TextCanvas, TextStyle};
use super::font::{self, GlyphCache};
use super::layout::Layout;
use super::{Options, board};
use crate::locale::Piece;
use crate::text;
use crate::timeline::Timeline;
use crate::view::{Block, LegendEntry, Message, StepView, ToMessage, Tone, msg};

const SMALL: f32 = 12.0;
const REASON: f32 = 14.0;
const LEADING: f32 = 1.45;

/// What a picture says beside its summary.
#[derive(Clone)]
pub(super) enum Extra {
    /// A still picture gives time to read why the step went as it did.
    Reason,
    Footnote(Message),
    Nothing,
}

/// Paints any position of one game, always at the same size.
pub(super) struct Painter {
    options: Options,
    extra: Extra,
    layout: Layout,
    summary: Rect,
    reason: Rect,
    scores: Rect,
    /// Each main entry, and the place of its sample.
    legend: Vec<(LegendEntry, Rect)>,
    footnote: Rect,
    glyphs: GlyphCache,
}

impl Painter {
    pub(super) fn new(timeline: &Timeline, options: Options, extra: Extra) -> Self {
        let game = timeline.game();
        let layout = Layout::new(game.geometry(), options.width);
        let if_so = |holds: bool, height: f32| if holds { height } else { 0.0 };
        let summary = layout.strip(layout.board.bottom() + layout.px(20.0), 30.0);
        let lines = match extra {
            Extra::Reason => reason(timeline, options, &layout).len(),
            _ => 0,
        };
        let reason = layout.strip(summary.bottom(), lines as f32 * REASON * LEADING);
        let has_teams = game.chart().has_teams();
        let scores = layout.strip(reason.bottom() + layout.px(6.0), if_so(has_teams, 44.0));

        let (side, line) = (layout.px(14.0), layout.px(22.0));
        let (mut x, mut y) = (scores.x, scores.bottom() + layout.px(4.0));
        let place = |entry: LegendEntry| {
            let meaning = options.locale.say(&entry.meaning);
            let width = 2 * side + font::measure(&meaning, SMALL * layout.scale) as i32;
            if x + width > scores.right() {
                (x, y) = (scores.x, y + line);
            }
            x += width + side / 2;
            (entry, Rect::new(x - width - side / 2, y, side, side))
        };
        let legend = game
            .puzzle
            .legend()
            .into_iter()
            .filter(|entry| entry.is_main)
            .map(place)
            .collect();
        let footnote = layout.strip(y + line, if_so(matches!(extra, Extra::Footnote(_)), 18.0));
        Self {
            options,
            extra,
            layout,
            summary,
            reason,
            scores,
            legend,
            footnote,
            glyphs: GlyphCache::default(),
        }
    }

    /// The width and the height.
    pub(super) fn size(&self) -> (i32, i32) {
        (
            self.layout.width,
            self.footnote.bottom() + self.layout.px(12.0),
        )
    }

    /// `progress` is how far the step's motion has got, from 0 to 1.
    pub(super) fn paint(&mut self, timeline: &Timeline, progress: f32) -> Canvas {
        let ((width, height), view) = (self.size(), timeline.view());
        let (Options { locale, theme, .. }, layout) = (self.options, &self.layout);
        let canvas = Canvas::new(width, height, theme.background);
        let mut written = TextCanvas {
            canvas,
            theme,
            locale,
            glyphs: &mut self.glyphs,
        };
        let out = &mut written;
        heading(out, layout, timeline, &view);
        board::draw(out, layout, &view.frame(progress));
        line(out, &view.summary, self.summary, 19.0 * layout.scale);
        if self.reason.height > 0 {
            paragraph(
                out,
                reason(timeline, self.options, layout),
                self.reason,
                REASON * layout.scale,
            );
        }
        scores(out, layout, self.scores, timeline);
        for (entry, rect) in &self.legend {
            board::face(out, *rect, &entry.sample, rect.width / 5);
            let after = Rect {
                x: rect.right() + rect.width / 2,
                width,
                ..*rect
            };
            line(
                out,
                &entry.meaning.clone().muted(),
                after,
                SMALL * layout.scale,
            );
        }
        if let Extra::Footnote(footnote) = &self.extra {
            line(
                out,
                &footnote.clone().muted(),
                self.footnote,
                SMALL * layout.scale,
            );
        }
        written.canvas
    }
}

fn heading(out: &mut TextCanvas, layout: &Layout, timeline: &Timeline, view: &StepView) {
    let (game, strip) = (timeline.game(), layout.strip(layout.px(20.0), 26.0));
    let (title, aside) = match game.turn_of(timeline.position().step) {
        _ if timeline.at_end() => (
            msg!("answer")
                .then("  ")
                .then(game.answer())
                .toned(Tone::Answer),
            None,
        ),
        0 => (
            msg!(format!("puzzle-{}", game.puzzle.id())),
            Some(layout.size.to_message()),
        ),
        turn => (
            msg!(format!("heading-{}", game.puzzle.info().turn_word), turn),
            Some("/ ".to_message().then(game.turns())),
        ),
    };
    let end = line(out, &title.strong(), strip, 24.0 * layout.scale);
    let (size, y) = (14.0 * layout.scale, strip.y + layout.px(3.0));
    let rest = |x: i32| Rect {
        x,
        y,
        width: strip.right() - x,
        ..strip
    };
    let end = aside.map_or(end, |aside| {
        line(out, &aside.muted(), rest(end + layout.px(8.0)), size)
    });
    let x = strip.right() - font::measure(&out.locale.say(&view.figures), size).ceil() as i32;
    if x > end + layout.px(8.0) {
        line(out, &view.figures.clone().muted(), rest(x), size);
    }
}

/// Writes on one line, smaller if it would not fit, and gives where the text ends.
fn line(out: &mut TextCanvas, message: &Message, room: Rect, size: f32) -> i32 {
    let size = font::fit(&out.locale.say(message), size, room.width as f32);
    write(out, out.locale.pieces(message), room.at(0.0, 0.5), size) as i32
}

/// The lines of the reason for a step that is played. The ending's summary is its reason.
fn reason(timeline: &Timeline, options: Options, layout: &Layout) -> Vec<Vec<Piece>> {
    let why = timeline.view().why.filter(|_| !timeline.at_end());
    let Some(Block::Text(text)) = why.as_ref().and_then(|why| why.blocks.first()) else {
        return Vec::new();
    };
    let measure = |text: &str| font::measure(text, REASON * layout.scale).ceil() as usize;
    text::wrap_styled(
        &options.locale.pieces(text),
        layout.strip(0, 0.0).width as usize,
        measure,
    )
}

fn paragraph(out: &mut TextCanvas, lines: Vec<Vec<Piece>>, room: Rect, size: f32) {
    for (index, pieces) in lines.into_iter().enumerate() {
        let y = room.y as f32 + (index as f32 + 0.5) * size * LEADING;
        write(out, pieces, (room.x as f32, y), size);
    }
}

/// Gives where the text ends.
fn write(out: &mut TextCanvas, pieces: Vec<Piece>, (x, y): (f32, f32), size: f32) -> f32 {
    pieces.into_iter().fold(x, |x, (emphasis, text)| {
        out.write(
            &text,
            (x, y),
            TextStyle {
                size,
                colour: out.theme.words(emphasis).0,
            },
        )
    })
}

/// A bar of each team's share of the final total, and their counts under it.
fn scores(out: &mut TextCanvas, layout: &Layout, room: Rect, timeline: &Timeline) {
    if room.height == 0 {
        return;
    }
    let (game, bar) = (
        timeline.game(),
        Rect {
            height: layout.px(8.0),
            ..room
        },
    );
    let whole = game.measures(game.steps()).iter().sum::<u32>().max(1) as f32;
    let counts = game.measures(timeline.position().step.min(game.steps()));
    out.canvas.fill(bar, out.theme.surface);
    let (mut total, mut labels) = (0, Vec::new());
    for (team, (tone, count)) in (1..).zip(game.chart().series.into_iter().zip(counts)) {
        let [left, right] =
            [total, total + count].map(|part| bar.at(part as f32 / whole, 0.0).0.round() as i32);
        out.canvas.fill(
            Rect {
                x: left,
                width: right - left,
                ..bar
            },
            out.theme.hue(tone),
        );
        labels.push(
            format!("P{team} ")
                .to_message()
                .toned(tone)
                .then(count.to_message().strong()),
        );
        total += count;
    }
    let under = Rect {
        y: bar.bottom(),
        height: room.height - bar.height,
        ..room
    };
    line(
        out,
        &Message::list(labels, "     "),
        under,
        15.0 * layout.scale,
    );
}
