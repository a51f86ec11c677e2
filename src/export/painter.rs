//! A whole picture: the header, the board, and the caption under it.

use super::canvas::{Canvas, Pen, Rect, Sheet};
use super::caption::{Caption, Card};
use super::font::{self, Stamps};
use super::layout::Layout;
use super::{Look, board};
use crate::locale::Locale;
use crate::puzzle::Answer;
use crate::scene::Scene;
use crate::scene::palette::{self, BACKGROUND, MUTED, Rgb, SURFACE, TEXT};
use crate::timeline::{Now, Timeline};

const CARD: Rgb = Rgb(29, 30, 33);
const NARROWEST_CARD: f32 = 92.0;
const GAP: f32 = 6.0;

/// Paints any position of one game, always at the same size.
pub(super) struct Painter {
    locale: Locale,
    answer: Answer,
    places: Places,
    /// A line at the foot of every picture.
    footnote: Option<String>,
    stamps: Stamps,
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
    pub(super) fn new(timeline: &Timeline, look: Look, footnote: Option<String>) -> Self {
        let (now, answer) = (timeline.now(), timeline.game().answer());
        let digits = match &now {
            Now::Turret(now) => usize::from(now.history.digits()).max(3),
            Now::Expansion(_) => 1,
        };
        let layout = Layout::new(timeline.game().size(), digits, look.width);
        let places = Places::new(
            layout,
            &Caption::new(look.locale, &now, &answer),
            footnote.is_some(),
        );
        Self {
            locale: look.locale,
            answer,
            places,
            footnote,
            stamps: Stamps::default(),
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
        let ((width, height), now) = (self.size(), timeline.now());
        let (places, caption) = (&self.places, Caption::new(self.locale, &now, &self.answer));
        let layout = &places.layout;
        let mut sheet = Sheet {
            canvas: Canvas::new(width, height),
            stamps: &mut self.stamps,
        };
        header(&mut sheet, layout, &caption);
        board::draw(&mut sheet, layout, &Scene::new(&now));
        sentences(&mut sheet, layout, places.sentences, &caption.sentences);
        shares(&mut sheet.canvas, places.shares, &caption.shares);
        for (&rect, content) in places.cards.iter().zip(&caption.cards) {
            card(&mut sheet, layout, rect, content);
        }
        for (&rect, legend) in places.legend.iter().zip(&caption.legend) {
            board::face(&mut sheet, rect, legend.role);
            if let Some(symbol) = legend.symbol {
                sheet.mark(
                    symbol,
                    rect.centre(),
                    pen(layout, 10.0, palette::swatch(legend.role).ink),
                );
            }
            sheet.write(&legend.meaning, rect.at(1.35, 0.5), small(layout));
        }
        if let Some(footnote) = &self.footnote {
            let size = font::fit(footnote, small(layout).size, places.footnote.width as f32);
            sheet.write(
                footnote,
                places.footnote.at(0.0, 0.5),
                Pen { size, ink: MUTED },
            );
        }
        sheet.canvas
    }
}

impl Places {
    fn new(layout: Layout, caption: &Caption, has_footnote: bool) -> Self {
        let gap = layout.px(GAP);
        let narrow = (layout.width as f32) < 560.0 * layout.scale;
        let sentences = layout.strip(
            layout.board.bottom() + layout.px(18.0),
            if narrow { 63.0 } else { 42.0 },
        );
        let shares = layout.strip(
            sentences.bottom() + gap,
            if caption.shares.is_empty() { 0.0 } else { 8.0 },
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
        let legend = caption.legend.iter().map(|legend| {
            let width = side + gap + font::measure(&legend.meaning, small(&layout).size) as i32;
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

fn pen(layout: &Layout, size: f32, ink: Rgb) -> Pen {
    Pen {
        size: size * layout.scale,
        ink,
    }
}

fn small(layout: &Layout) -> Pen {
    pen(layout, 12.0, MUTED)
}

fn header(sheet: &mut Sheet, layout: &Layout, caption: &Caption) {
    let strip = layout.strip(layout.px(20.0), 26.0);
    let (gap, middle) = (layout.px(GAP), strip.centre().1);
    let size = font::fit(&caption.title, 24.0 * layout.scale, strip.width as f32);
    let end = sheet.write(
        &caption.title,
        strip.at(0.0, 0.5),
        Pen {
            size,
            ink: caption.title_ink,
        },
    );
    let start = (end + gap as f32 * 1.4, middle + 3.0 * layout.scale);
    let end = sheet.write(&caption.subtitle, start, pen(layout, 15.0, MUTED));

    let size = 13.0 * layout.scale;
    let width = |name: &str| (font::measure(name, size) as i32 + 3 * gap).max(strip.height);
    let all_fit = caption
        .steps
        .iter()
        .map(|(name, _)| width(name))
        .sum::<i32>()
        + gap
        < strip.right() - end as i32;
    let mut right = strip.right();
    for (name, colour) in caption
        .steps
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
            sheet.canvas.rounded(pill, pill.height / 2, colour);
        }
        sheet.write_centred(
            name,
            pill.centre(),
            Pen {
                size,
                ink: if colour.is_some() { BACKGROUND } else { MUTED },
            },
        );
        right = pill.x;
    }
}

/// A sentence to a line where they fit so, and otherwise one paragraph, as large as the room allows.
fn sentences(sheet: &mut Sheet, layout: &Layout, room: Rect, sentences: &[String]) {
    const LEADING: f32 = 1.45;
    let paragraph = [sentences.join(" ")];
    let sizes = (1..=14).rev().map(|size| size as f32 * layout.scale);
    let mut settings = sizes.flat_map(|size| [(size, sentences), (size, &paragraph[..])]);
    let fitted = settings.find_map(|(size, texts)| {
        let lines: Vec<String> = texts
            .iter()
            .flat_map(|text| font::wrap(text, size, room.width as f32))
            .collect();
        (lines.len() as f32 * size * LEADING <= room.height as f32).then_some((size, lines))
    });
    let (size, lines) = fitted.unwrap_or_default();
    for (index, line) in lines.iter().enumerate() {
        let y = room.y as f32 + (index as f32 + 0.5) * size * LEADING;
        sheet.write(line, (room.x as f32, y), Pen { size, ink: TEXT });
    }
}

fn shares(canvas: &mut Canvas, bar: Rect, shares: &[(Rgb, f32)]) {
    canvas.fill(bar, SURFACE);
    let mut total = 0.0;
    for &(colour, share) in shares {
        let [left, right] = [total, total + share].map(|part| bar.at(part, 0.0).0.round() as i32);
        canvas.fill(
            Rect {
                x: left,
                width: right - left,
                ..bar
            },
            colour,
        );
        total += share;
    }
}

fn card(
    sheet: &mut Sheet,
    layout: &Layout,
    rect: Rect,
    Card {
        label,
        value,
        ink,
        aside,
    }: &Card,
) {
    sheet.canvas.rounded(rect, layout.px(7.0), CARD);
    let padding = 9.0 * layout.scale;
    let (x, room) = (rect.x as f32 + padding, rect.width as f32 - 2.0 * padding);
    let size = font::fit(label, 11.5 * layout.scale, room);
    sheet.write(label, (x, rect.at(0.0, 0.29).1), Pen { size, ink: MUTED });

    let wanted = font::measure(value, 18.0)
        + font::measure(aside, 12.0)
        + if aside.is_empty() { 0.0 } else { GAP };
    let (scale, y) = (layout.scale.min(room / wanted), rect.at(0.0, 0.68).1);
    let end = sheet.write(
        value,
        (x, y),
        Pen {
            size: 18.0 * scale,
            ink: *ink,
        },
    );
    sheet.write(
        aside,
        (end + GAP * scale, y + 2.0 * scale),
        Pen {
            size: 12.0 * scale,
            ink: TEXT,
        },
    );
}
