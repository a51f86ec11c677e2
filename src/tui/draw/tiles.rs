//! A board of numbers, in layers: the tiles, the outlines, the text, and then whatever travels over them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::board::Scene;
use super::pixels::{Pixels, in_pixels};
use super::{digits, pane};
use crate::grid::{Cell, Direction, Hop, Size};
use crate::text;
use crate::tui::app::App;
use crate::tui::scale::Pitch;
use crate::tui::style;
use crate::view::{Label, Swatch, Tile, Tone};

/// Where the parts of one tile go.
#[derive(Clone, Copy)]
struct Place {
    /// The columns and the whole rows that the tile covers.
    body: Rect,
    /// The same in pixels, with the half row.
    ground: Rect,
    label_y: u16,
}

impl Place {
    /// A tile two rows high has its half row at the bottom, where a detail can take the whole row.
    /// A taller one has it at the top, so that its number and detail sit in the middle.
    fn new(cell: Rect, has_detail: bool) -> Self {
        let cell = Rect {
            width: cell.width - 1,
            ..cell
        };
        let whole = in_pixels(cell);
        let (body, ground) = match cell.height {
            1 => (cell, whole),
            2 if has_detail => (cell, whole),
            2 => (Rect { height: 1, ..cell }, Rect { height: 3, ..whole }),
            rows => (
                Rect {
                    y: cell.y + 1,
                    height: rows - 1,
                    ..cell
                },
                Rect {
                    y: whole.y + 1,
                    height: whole.height - 1,
                    ..whole
                },
            ),
        };
        Self {
            body,
            ground,
            label_y: body.y + (body.height - 1) / 2,
        }
    }
}

pub(super) fn label_row(cell: Rect) -> u16 {
    Place::new(cell, false).label_y
}

struct Drawn {
    cell: Cell,
    tile: Tile,
    swatch: Swatch,
    place: Place,
    detail: Option<String>,
}

pub(super) fn draw(buffer: &mut Buffer, app: &App, scene: &Scene, pitch: Pitch) {
    let (viewport, has_pixels) = (scene.viewport, app.capabilities.has_pixels());
    let digit_size = pitch
        .digit_size(viewport.geometry.digits)
        .filter(|_| has_pixels);
    let mut differences = viewport.cells().filter_map(scene.differences);
    let has_fault = differences.any(|difference| difference.is_outlined);
    let all = |has_sums| {
        let drawn = |cell| {
            let mut tile = scene.frame.board().tile(cell);
            tile.was = tile.was.filter(|_| has_sums);
            // The target's solid red would run into the outline of a wrong cell.
            if has_fault && tile.tone == Tone::Target {
                tile.fade = Some((Tone::Hole, 130));
            }
            prepare(app, scene, pitch, cell, tile)
        };
        viewport.cells().filter_map(drawn).collect::<Vec<Drawn>>()
    };
    // Beside whole sums, a bare change would read as a sum with the number above it.
    let mut tiles = all(true);
    let is_bare = |drawn: &Drawn| drawn.detail.is_some() && drawn.detail == drawn.tile.detail;
    if tiles
        .iter()
        .any(|drawn| drawn.tile.was.is_some() && is_bare(drawn))
    {
        tiles = all(false);
    }
    let mut pixels = Pixels::new(scene.surroundings(), app.theme.background);
    for Drawn {
        tile,
        swatch,
        place,
        detail,
        ..
    } in &tiles
    {
        let ground = place.ground;
        let pieces = Size::new(ground.height.into(), ground.width.into());
        for (at, piece) in ground.positions().zip(pieces.cells()) {
            if !tile.has_lost(piece, pieces) {
                pixels.set(at, swatch.bg);
            }
        }
        if let (Some(size), Label::Number(number), true) =
            (digit_size, tile.label, tile.is_readable())
        {
            let has_last_row = detail.is_some() || tile.mark.is_some();
            let top =
                ground.y + (ground.height - u16::from(has_last_row) - digits::HEIGHT * size) / 2;
            // Strokes this thick would outshine the attack.
            let is_quiet = matches!(tile.tone, Tone::Heat(_));
            let colour = if is_quiet {
                app.theme.muted.readable_on(swatch.bg)
            } else {
                swatch.fg
            };
            digits::draw(
                &mut pixels,
                number.unsigned_abs(),
                ground,
                top,
                size,
                colour,
            );
        }
    }
    for drawn in &tiles {
        if let Some(colour) = scene.outline(app, drawn.cell).filter(|_| has_pixels) {
            // With no gap between rows, a whole outline would cover the numbers above and below.
            match pitch.height {
                1 => pixels.sides(drawn.place.ground, colour),
                _ => pixels.outline(drawn.place.ground, colour),
            }
        }
    }
    pixels.draw(buffer, has_pixels);
    super::board::rulers(buffer, app, scene);
    for drawn in tiles.iter().filter(|drawn| drawn.tile.is_readable()) {
        // The dot of an empty cell would cut a notch in its neighbour's outline.
        let Place { body, label_y, .. } = drawn.place;
        let middle = buffer.cell((body.x + body.width / 2, label_y));
        let is_covered = middle.is_some_and(|it| it.symbol() != " ");
        if !(is_covered && matches!(drawn.tile.label, Label::Glyph(_))) {
            write(buffer, app, drawn, digit_size.is_some());
        }
        if let Some(colour) = scene.outline(app, drawn.cell).filter(|_| !has_pixels) {
            pane::brackets(
                buffer,
                Rect { y: label_y, ..body },
                style::on(colour, app.theme.background).bold(),
            );
        }
    }
    for &hop in &scene.frame.links {
        link(buffer, app, scene, hop);
    }
    for drawn in &tiles {
        if let Some(difference) = (scene.differences)(drawn.cell) {
            let at = sign_position(buffer, drawn.place);
            difference.draw_sign(buffer, app, at, drawn.swatch.bg);
        }
    }
    projectile(buffer, app, scene, pitch);
}

/// In the gap after a tile. If the next tile's letter would then seem to own it, in the tile itself.
fn sign_position(buffer: &Buffer, Place { body, label_y, .. }: Place) -> Position {
    let is_blank = |x| {
        buffer
            .cell((x, label_y))
            .is_none_or(|it| it.symbol() == " ")
    };
    let (inside, gap) = (body.right() - 1, body.right());
    let moves_in = is_blank(inside) && !is_blank(gap + 1);
    Position::new(if moves_in { inside } else { gap }, label_y)
}

fn prepare(app: &App, scene: &Scene, pitch: Pitch, cell: Cell, mut tile: Tile) -> Option<Drawn> {
    let mut swatch = app.theme.tile(&tile);
    // A low tile shares its second row with a path's arrow, and gives up its gap only for a detail that matters.
    let is_blamed = (scene.differences)(cell).is_some_and(|it| it.is_outlined);
    let room = match (pitch.height, tile.tone) {
        (1, _) => 0,
        (2, Tone::Heat(_)) if !is_blamed => 0,
        (2, _) if !scene.frame.links.is_empty() => pitch.width - 2,
        _ => pitch.width - 1,
    };
    let mut detail = tile.detail_within(room.into());
    if app.show_hidden {
        detail = tile
            .hidden
            .filter(|&turn| turn > 0)
            .map(|turn| format!("t{turn}"));
        swatch.detail = if swatch.emphasised {
            swatch.fg
        } else {
            app.theme.warning.readable_on(swatch.bg)
        };
    }
    // With no gap between rows, every other one is shaded so that they can be told apart.
    if pitch.height == 1 && cell.row % 2 == 1 && matches!(tile.tone, Tone::Heat(_)) {
        swatch.bg = swatch.bg.toward(app.theme.background, 60);
    }
    tile.mark = tile.mark.filter(|&mark| {
        app.capabilities.has_weak_colours() || mark.is_alphabetic() || mark == '✓' || mark == '✗'
    });
    let place = Place::new(scene.viewport.place(cell)?, detail.is_some());
    Some(Drawn {
        cell,
        tile,
        swatch,
        place,
        detail,
    })
}

fn write(
    buffer: &mut Buffer,
    app: &App,
    Drawn {
        tile,
        swatch,
        place,
        detail,
        ..
    }: &Drawn,
    is_large: bool,
) {
    let (body, mut label_y) = (place.body, place.label_y);
    if swatch.emphasised && !is_large {
        // A neighbour's outline may have left half blocks here, which would take the text's colour.
        for at in body.positions() {
            pane::put(buffer, at, ' ', style::of(*swatch));
        }
    }
    let detail_style = style::on(swatch.detail, swatch.bg);
    let mut label = text::clip(&tile.label.to_string(), body.width.into());
    match detail {
        Some(detail) if body.height == 1 => label.clone_from(detail),
        Some(detail) => {
            let y = if is_large {
                body.bottom() - 1
            } else {
                label_y + 1
            };
            centred(buffer, Rect { y, ..body }, detail, detail_style);
        }
        None => {}
    }
    if is_large && matches!(tile.label, Label::Number(_)) {
        (label, label_y) = (String::new(), body.bottom() - 1);
    }
    let is_quiet = matches!(
        tile.tone,
        Tone::Heat(_) | Tone::Hole | Tone::Area { hit: false }
    );
    let label_style = style::on(swatch.fg, swatch.bg);
    let label_style = if is_quiet {
        label_style
    } else {
        label_style.bold()
    };
    let start = centred(buffer, Rect { y: label_y, ..body }, &label, label_style);
    // Where colour says as much, a mark is left out rather than crowd the number.
    let x = match start - body.x {
        0 if app.capabilities.has_weak_colours() => body.x - 1,
        1 if app.capabilities.has_weak_colours() => body.x,
        2 => body.x,
        3.. => body.x + 1,
        _ => return,
    };
    if let Some(mark) = tile.mark {
        pane::put(buffer, Position::new(x, label_y), mark, label_style);
    }
}

/// Writes in the middle of a row, or just right of it, and gives the column where the text starts.
fn centred(buffer: &mut Buffer, row: Rect, text: &str, style: ratatui::style::Style) -> u16 {
    let x = row.x
        + row
            .width
            .saturating_sub(text::width(text) as u16)
            .div_ceil(2);
    buffer.set_stringn(x, row.y, text, row.width.into(), style);
    x
}

/// An arrow in the gap between two tiles. Where a path wraps, it leaves by one edge and enters by the other.
fn link(buffer: &mut Buffer, app: &App, scene: &Scene, hop: Hop) {
    let entry = hop.wraps.then_some((hop.to, hop.direction.opposite()));
    for (cell, side) in [(hop.from, hop.direction)].into_iter().chain(entry) {
        let Some(area) = scene.viewport.place(cell) else {
            continue;
        };
        let Place { body, label_y, .. } = Place::new(area, false);
        // A low tile's arrows keep to its left, clear of its detail and of the column's number.
        let x = if area.height >= 3 {
            body.x + body.width / 2
        } else {
            body.x
        };
        let at = match (side, area.height) {
            (Direction::Right, _) => Position::new(body.right(), label_y),
            (Direction::Left, _) | (_, 1) => Position::new(body.x - 1, label_y),
            (Direction::Down, _) => Position::new(x, body.bottom()),
            (Direction::Up, _) => Position::new(x, body.y - 1),
        };
        let swatch = app.theme.swatch(Tone::Path);
        pane::put(
            buffer,
            at,
            hop.direction.arrow(),
            style::on(swatch.detail, swatch.bg).bold(),
        );
    }
}

fn projectile(buffer: &mut Buffer, app: &App, scene: &Scene, pitch: Pitch) {
    let (Some((row, col)), viewport) = (scene.frame.projectile, scene.viewport) else {
        return;
    };
    let rows = pitch.height.div_ceil(4);
    let along = |start: u16, at: f32, first: usize, pitch: u16, size: u16| {
        (f32::from(start) + (at - first as f32 + 0.5) * f32::from(pitch) - f32::from(size) / 2.0)
            as u16
    };
    let x = along(
        viewport.area.x,
        col,
        viewport.origin.col,
        pitch.width,
        2 * rows,
    );
    let y = along(
        viewport.area.y,
        row,
        viewport.origin.row,
        pitch.height,
        rows - 1,
    );
    let colour = app.styler().solid(app.theme.hue(Tone::Area { hit: true }));
    for at in Rect::new(x, y, 2 * rows, rows)
        .intersection(viewport.area)
        .positions()
    {
        pane::put(buffer, at, ' ', colour);
    }
}
