//! The board pane: which way the cells are drawn, the row and column numbers, and the line under them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::widgets::Widget;

use super::{pane, regions, tiles};
use crate::grid::{Cell, Hop};
use crate::tui::app::App;
use crate::tui::camera::Viewport;
use crate::tui::scale::{self, Scale};
use crate::tui::{pages, style};
use crate::view::{BoardKind, Frame, Message, Rgb, Tone, msg};

/// A frame of a board, where it goes, and what the user is pointing at.
pub(super) struct Scene<'a> {
    pub(super) frame: &'a Frame<'a>,
    pub(super) viewport: Viewport,
    pub(super) cursor: Option<Cell>,
    /// The way to the cell under the cursor.
    pub(super) route: &'a [Hop],
    pub(super) differences: &'a dyn Fn(Cell) -> Option<Difference>,
}

/// A cell in which the user's board and the true one differ. It gets a sign, and never a fill,
/// since the fills have meanings in the game.
#[derive(Clone, Copy)]
pub(super) struct Difference {
    /// `Wrong` on the user's board, and `Right` on the true one.
    pub(super) tone: Tone,
    pub(super) is_outlined: bool,
}

impl Difference {
    pub(super) fn sign(self) -> char {
        if self.tone == Tone::Wrong {
            '✗'
        } else {
            '✓'
        }
    }

    /// It stands between two tiles, so it takes the colour of its own: `ground`.
    pub(super) fn draw_sign(self, buffer: &mut Buffer, app: &App, at: Position, ground: Rgb) {
        let hue = app.theme.hue(self.tone);
        let style = if self.is_outlined {
            app.styler().solid(hue)
        } else {
            style::on(hue.readable_on(ground), ground)
        };
        pane::put(buffer, at, self.sign(), style);
    }
}

impl<'a> Scene<'a> {
    pub(super) fn new(frame: &'a Frame<'a>, viewport: Viewport) -> Self {
        Self {
            frame,
            viewport,
            cursor: None,
            route: &[],
            differences: &|_| None,
        }
    }

    pub(super) fn outline(&self, app: &App, cell: Cell) -> Option<Rgb> {
        let cursor = (self.cursor == Some(cell)).then_some(app.theme.strong);
        let outlined = || (self.differences)(cell).filter(|difference| difference.is_outlined);
        cursor.or_else(|| outlined().map(|difference| app.theme.hue(difference.tone)))
    }

    /// The cells' area, and the edge around it into which an outline may reach.
    pub(super) fn surroundings(&self) -> Rect {
        self.viewport
            .area
            .outer(Margin::new(1, 1))
            .intersection(self.viewport.room)
    }
}

pub(super) fn draw(buffer: &mut Buffer, app: &App, scene: &Scene) {
    match (scene.viewport.scale, scene.viewport.geometry.kind) {
        _ if scene.viewport.area.is_empty() => {}
        (Scale::Tiles(pitch), BoardKind::Numbers) => tiles::draw(buffer, app, scene, pitch),
        (Scale::Tiles(_), BoardKind::Regions) => regions::draw_cells(buffer, app, scene),
        (Scale::Reduced(cells), _) => regions::draw_blocks(buffer, app, scene, cells),
    }
}

/// Numbers every row and column of tiles that have room, and otherwise the round ones.
pub(super) fn rulers(buffer: &mut Buffer, app: &App, scene: &Scene) {
    let Viewport {
        area,
        room,
        origin,
        shown,
        geometry,
        ..
    } = scene.viewport;
    let is_numbers =
        geometry.kind == BoardKind::Numbers && matches!(scene.viewport.scale, Scale::Tiles(_));
    let numbered = |first: usize, count: usize, length: u16, spacing: usize| {
        let is_apart = |every: &usize| every * usize::from(length) >= spacing * count;
        let every = [1, 5, 10, 20, 50, 100, 200, 500]
            .into_iter()
            .find(is_apart)
            .unwrap_or(1000);
        (first..first + count)
            .filter(move |&at| at == 0 || app.locale.index(at).is_multiple_of(every))
    };
    let mut write = |index: usize, is_cursor: bool, place: &dyn Fn(u16) -> (u16, u16)| {
        let text = app.locale.index(index).to_string();
        let (x, y) = place(text.len() as u16);
        let style = if is_cursor {
            style::fg(app.theme.strong).bold()
        } else {
            style::fg(app.theme.muted)
        };
        if x + text.len() as u16 <= room.right() {
            buffer.set_string(x, y, text, style.bg(style::colour(app.theme.background)));
        }
    };
    let end = area.x - 1 - u16::from(area.x > room.x + scale::gutter(geometry) + 1);
    for row in numbered(
        origin.row,
        shown.rows,
        area.height,
        if is_numbers { 1 } else { 2 },
    ) {
        let Some(place) = scene.viewport.place(Cell::new(row, origin.col)) else {
            continue;
        };
        let y = if is_numbers {
            tiles::label_row(place)
        } else {
            place.y + (place.height - 1) / 2
        };
        write(
            row,
            scene.cursor.is_some_and(|cursor| cursor.row == row),
            &|width| (end - width, y),
        );
    }
    let widest = (origin.col + shown.cols).ilog10() as usize + 1;
    for col in numbered(
        origin.col,
        shown.cols,
        area.width,
        widest + if is_numbers { 1 } else { 2 },
    ) {
        let Some(place) = scene.viewport.place(Cell::new(origin.row, col)) else {
            continue;
        };
        let body = place.width - u16::from(is_numbers);
        let centred = |width| (place.x + body.saturating_sub(width).div_ceil(2), area.y - 1);
        write(
            col,
            scene.cursor.is_some_and(|cursor| cursor.col == col),
            &centred,
        );
    }
}

/// As much as fits of: what is in view, what the hidden state means, and what the regions' colours mean.
pub(super) fn note(buffer: &mut Buffer, area: Rect, app: &App, viewport: &Viewport) {
    let (puzzle, geometry) = (app.tab().case().puzzle(), viewport.geometry);
    let mut parts: Vec<Message> = Vec::new();
    if let Some(last) = viewport.last().filter(|_| viewport.shown != geometry.size) {
        parts.push(msg!("position-hint", first = viewport.origin, last).muted());
    }
    if let Scale::Reduced(cells) = viewport.scale {
        let block = regions::block(app.capabilities, cells);
        parts.extend((block.area() > 1).then(|| msg!("scale-hint", block).muted()));
    }
    parts.extend(
        puzzle
            .info()
            .hidden_state
            .filter(|_| app.show_hidden)
            .map(|key| msg!(key).key_words(Tone::Actor).muted()),
    );
    if geometry.kind == BoardKind::Regions && app.editor.is_none() {
        let main = puzzle.legend().into_iter().filter(|entry| entry.is_main);
        parts.extend(main.map(|entry| pages::legend_entry(app, &entry)));
    }
    let mut lines = (1..=parts.len())
        .rev()
        .flat_map(|count| ["   ", "  ", " "].map(|gap| Message::list(&parts[..count], gap)));
    let line = lines.find_map(|line| {
        Some(app.styler().line(&line)).filter(|line| line.width() < area.width.into())
    });
    // It stays near the board, however much room there is.
    let y = area.y.min(viewport.area.bottom() + 1);
    line.unwrap_or_default()
        .centered()
        .render(Rect { y, ..area }, buffer);
}
