//! A whole picture: the header, the board, and the caption under it.

use super::canvas::{Canvas, Rect, TextCanvas, TextStyle};
use super::font::{self, GlyphCache};
use super::layout::Layout;
use super::{Options, board};
use crate::locale::t;
use crate::text::joined;
use crate::timeline::Timeline;
use crate::view::{BoardKind, Caption, Card, LegendEntry, Rgb, StepView, Tile};

const CARD: Rgb = Rgb(29, 30, 33);
const NARROWEST_CARD: f32 = 92.0;
const GAP: f32 = 6.0;
const SMALL: f32 = 12.0;

/// Paints any position of one game, always at the same size.
pub(super) struct Painter {
    options: Options,
    /// The main samples, each with its meaning.
    legend: Vec<(Tile, String)>,
    places: Places,
    /// A line at the foot of every picture.
    footnote: Option<String>,
    glyphs: GlyphCache,
}

/// Where each part of the caption goes.
struct Places {
    layout: Layout,
    sentences: Rect,
    shares: Rect,
    cards: Vec<Rect>,
    /// The sample of each legend.
    legend: Vec<Rect>,
    footnote: Rect,
}

impl Painter {
    pub(super) fn new(timeline: &Timeline, options: Options, footnote: Option<String>) -> Self {
        let geometry = timeline.game().geometry();
        let digits = if geometry.kind == BoardKind::Numbers {
            geometry.digits.max(3)
        } else {
            1
        };
        let layout = Layout::new(geometry.size, digits.into(), options.width);
        let main = timeline
            .game()
            .puzzle
            .legend()
            .into_iter()
            .filter(|entry| entry.is_main);
        let legend: Vec<_> = main
            .map(
                |LegendEntry {
                     sample, meaning, ..
                 }| (sample, options.locale.say(&meaning)),
            )
            .collect();
        let places = Places::new(
            layout,
            &timeline.view().caption,
            &legend,
            footnote.is_some(),
        );
        Self {
            options,
            legend,
            places,
            footnote,
            glyphs: GlyphCache::default(),
        }
    }

    /// The width and the height.
    pub(super) fn size(&self) -> (i32, i32) {
        (
            self.places.layout.width,
            self.places.footnote.bottom() + self.places.layout.px(12.0),
        )
    }

    pub(super) fn paint(&mut self, timeline: &Timeline) -> Canvas {
        let ((width, height), view) = (self.size(), timeline.view());
        let (Options { locale, theme, .. }, places) = (self.options, &self.places);
        let (layout, small) = (&places.layout, style(&places.layout, SMALL, theme.muted));
        let canvas = Canvas::new(width, height, theme.background);
        let mut out = TextCanvas {
            canvas,
            theme,
            glyphs: &mut self.glyphs,
        };
        header(&mut out, layout, self.options, timeline, &view);
        board::draw(&mut out, layout, &view);
        let said: Vec<String> = view
            .caption
            .sentences
            .iter()
            .map(|sentence| locale.say(sentence))
            .collect();
        sentences(&mut out, layout, places.sentences, &said);
        shares(&mut out, places.shares, &view.caption.cards);
        for (&rect, content) in places.cards.iter().zip(&view.caption.cards) {
            card(&mut out, layout, self.options, rect, content);
        }
        for (&rect, (sample, meaning)) in places.legend.iter().zip(&self.legend) {
            board::face(&mut out, rect, sample.tone);
            if let Some(mark) = sample.mark {
                out.mark(
                    mark,
                    rect.centre(),
                    style(layout, 10.0, theme.swatch(sample.tone).fg),
                );
            }
            out.write(meaning, rect.at(1.35, 0.5), small);
        }
        if let Some(footnote) = &self.footnote {
            let size = font::fit(footnote, small.size, places.footnote.width as f32);
            out.write(
                footnote,
                places.footnote.at(0.0, 0.5),
                TextStyle { size, ..small },
            );
        }
        out.canvas
    }
}

impl Places {
    fn new(
        layout: Layout,
        caption: &Caption,
        legend: &[(Tile, String)],
        has_footnote: bool,
    ) -> Self {
        let gap = layout.px(GAP);
        let narrow = (layout.width as f32) < 560.0 * layout.scale;
        let sentences = layout.strip(
            layout.board.bottom() + layout.px(18.0),
            if narrow { 63.0 } else { 42.0 },
        );
        let shares = layout.strip(
            sentences.bottom() + gap,
            if caption.cards.iter().all(|card| card.share.is_none()) {
                0.0
            } else {
                8.0
            },
        );

        let row = layout.strip(shares.bottom() + gap, 50.0);
        let count = caption.cards.len() as i32;
        let rows = (count - 1) / ((row.width + gap) / (layout.px(NARROWEST_CARD) + gap)) + 1;
        let columns = (count - 1) / rows + 1;
        let edge = |column: i32| row.x + column * (row.width + gap) / columns;
        let card = |index: i32| {
            let (column, y) = (
                index % columns,
                row.y + index / columns * (row.height + gap),
            );
            Rect::new(
                edge(column),
                y,
                edge(column + 1) - edge(column) - gap,
                row.height,
            )
        };

        let (side, line) = (layout.px(15.0), layout.px(22.0));
        let (mut x, mut y) = (row.x, card(count - 1).bottom() + 2 * gap);
        let legend = legend.iter().map(|(_, meaning)| {
            let width = side + gap + font::measure(meaning, SMALL * layout.scale) as i32;
            if x + width > row.right() {
                (x, y) = (row.x, y + line);
            }
            let sample = Rect::new(x, y, side, side);
            x += width + side;
            sample
        });
        let legend = legend.collect();
        let footnote = layout.strip(y + line, if has_footnote { 18.0 } else { 0.0 });
        Self {
            layout,
            sentences,
            shares,
            cards: (0..count).map(card).collect(),
            legend,
            footnote,
        }
    }
}

fn style(layout: &Layout, size: f32, colour: Rgb) -> TextStyle {
    TextStyle {
        size: size * layout.scale,
        colour,
    }
}

fn header(
    out: &mut TextCanvas,
    layout: &Layout,
    options: Options,
    timeline: &Timeline,
    view: &StepView,
) {
    let (Options { locale, theme, .. }, game) = (options, timeline.game());
    let (title, subtitle, colour) = match game.turn_of(timeline.position().step) {
        _ if timeline.at_end() => {
            let answer = joined(&game.answer().0, "  ");
            (
                format!("{}  {answer}", t!(locale, "answer")),
                String::new(),
                theme.good,
            )
        }
        0 => (
            t!(locale, format!("puzzle-{}", game.puzzle.id())),
            layout.size.to_string(),
            theme.strong,
        ),
        turn => {
            let title = t!(
                locale,
                format!("picture-{}", game.puzzle.info().turn_word),
                turn
            );
            (title, format!("/ {}", game.turns()), theme.strong)
        }
    };
    let parts = view.caption.parts.iter().filter(|_| !timeline.at_end());
    let parts: Vec<_> = parts
        .map(|(name, tone)| (locale.say(name), tone.map(|tone| theme.colour(tone))))
        .collect();
    let strip = layout.strip(layout.px(20.0), 26.0);
    let (gap, middle) = (layout.px(GAP), strip.centre().1);
    let size = font::fit(&title, 24.0 * layout.scale, strip.width as f32);
    let end = out.write(&title, strip.at(0.0, 0.5), TextStyle { size, colour });
    let start = (end + gap as f32 * 1.4, middle + 3.0 * layout.scale);
    let end = out.write(&subtitle, start, style(layout, 15.0, out.theme.muted));

    let size = 13.0 * layout.scale;
    let width = |name: &str| (font::measure(name, size) as i32 + 3 * gap).max(strip.height);
    let all_fit =
        parts.iter().map(|(name, _)| width(name)).sum::<i32>() + gap < strip.right() - end as i32;
    let mut right = strip.right();
    for (name, colour) in parts
        .iter()
        .rev()
        .filter(|(_, colour)| all_fit || colour.is_some())
    {
        let pill = Rect {
            x: right - width(name),
            width: width(name),
            ..strip
        };
        if let Some(colour) = *colour {
            out.canvas.rounded(pill, pill.height / 2, colour);
        }
        out.write_centred(
            name,
            pill.centre(),
            TextStyle {
                size,
                colour: if colour.is_some() {
                    out.theme.background
                } else {
                    out.theme.muted
                },
            },
        );
        right = pill.x;
    }
}

/// A sentence to a line where they fit so, and otherwise one paragraph, as large as the room allows.
fn sentences(out: &mut TextCanvas, layout: &Layout, room: Rect, sentences: &[String]) {
    const LEADING: f32 = 1.45;
    let paragraph = [sentences.join(" ")];
    let sizes = (1..=14).rev().map(|size| size as f32 * layout.scale);
    let mut settings = sizes.flat_map(|size| [(size, sentences), (size, &paragraph[..])]);
    let fitted = settings.find_map(|(size, texts)| {
        let lines: Vec<&str> = texts
            .iter()
            .flat_map(|text| font::wrap(text, size, room.width as f32))
            .collect();
        (lines.len() as f32 * size * LEADING <= room.height as f32).then_some((size, lines))
    });
    let (size, lines) = fitted.unwrap_or_default();
    for (index, line) in lines.iter().enumerate() {
        let y = room.y as f32 + (index as f32 + 0.5) * size * LEADING;
        out.write(
            line,
            (room.x as f32, y),
            TextStyle {
                size,
                colour: out.theme.text,
            },
        );
    }
}

fn shares(out: &mut TextCanvas, bar: Rect, cards: &[Card]) {
    out.canvas.fill(bar, out.theme.surface);
    let mut total = 0.0;
    for (tone, share) in cards
        .iter()
        .filter_map(|card| Some((card.tone, card.share? as f32)))
    {
        let [left, right] = [total, total + share].map(|part| bar.at(part, 0.0).0.round() as i32);
        out.canvas.fill(
            Rect {
                x: left,
                width: right - left,
                ..bar
            },
            out.theme.colour(tone),
        );
        total += share;
    }
}

fn card(
    out: &mut TextCanvas,
    layout: &Layout,
    Options { locale, theme, .. }: Options,
    rect: Rect,
    card: &Card,
) {
    let said = |message: &Option<_>| message.as_ref().map(|message| locale.say(message));
    let (label, aside) = (
        &locale.say(&card.label),
        &said(&card.aside).unwrap_or_default(),
    );
    let colour = if card.value.is_some() {
        theme.colour(card.tone)
    } else {
        theme.faint
    };
    let value = &said(&card.value).unwrap_or("–".to_owned());
    out.canvas.rounded(rect, layout.px(7.0), CARD);
    let padding = 9.0 * layout.scale;
    let (x, room) = (rect.x as f32 + padding, rect.width as f32 - 2.0 * padding);
    let size = font::fit(label, 11.5 * layout.scale, room);
    out.write(
        label,
        (x, rect.at(0.0, 0.29).1),
        TextStyle {
            size,
            colour: out.theme.muted,
        },
    );

    let wanted = font::measure(value, 18.0)
        + font::measure(aside, 12.0)
        + if aside.is_empty() { 0.0 } else { GAP };
    let (scale, y) = (layout.scale.min(room / wanted), rect.at(0.0, 0.68).1);
    let end = out.write(
        value,
        (x, y),
        TextStyle {
            size: 18.0 * scale,
            colour,
        },
    );
    out.write(
        aside,
        (end + GAP * scale, y + 2.0 * scale),
        TextStyle {
            size: 12.0 * scale,
            colour: out.theme.text,
        },
    );
}
