//! Terminal screens as a GIF, for the README.

use ab_glyph::{Font, FontVec, point};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use crate::export::animation::GifWriter;
use crate::export::canvas::{Canvas, Rect};
use crate::view::Rgb;

const CELL: (i32, i32) = (9, 18);
const BASELINE: f32 = 14.0;

/// Each screen comes with the seconds that it is shown for. `fonts` are a monospaced font and its bold.
pub(crate) fn gif(screens: &[(Buffer, f32)], fonts: [Vec<u8>; 2]) -> Vec<u8> {
    let [regular, bold] = fonts;
    let hangul = include_bytes!("../../../assets/fonts/captions.ttf").to_vec();
    let fonts = [regular, bold, hangul].map(|bytes| FontVec::try_from_vec(bytes).unwrap());
    let area = screens[0].0.area;
    let size = (
        i32::from(area.width + 2) * CELL.0,
        i32::from(area.height + 1) * CELL.1,
    );
    let mut writer = GifWriter::new(size).unwrap();
    for (screen, seconds) in screens {
        let mut canvas = Canvas::new(size.0, size.1, crate::view::Theme::DARK.background);
        // From the right, so that a wide character is drawn over the cell after it.
        for at in area.positions().collect::<Vec<_>>().into_iter().rev() {
            let place = Rect::new(
                i32::from(at.x + 1) * CELL.0,
                i32::from(at.y) * CELL.1 + CELL.1 / 2,
                CELL.0,
                CELL.1,
            );
            draw(&mut canvas, place, &screen[at], &fonts);
        }
        writer.add(canvas, *seconds).unwrap();
    }
    writer.finish().unwrap()
}

fn draw(canvas: &mut Canvas, place: Rect, cell: &Cell, fonts: &[FontVec; 3]) {
    let (Color::Rgb(r, g, b), Color::Rgb(bg_r, bg_g, bg_b)) = (cell.fg, cell.bg) else {
        return;
    };
    let (fg, symbol) = (Rgb(r, g, b), cell.symbol().chars().next().unwrap_or(' '));
    let width = place.width * crate::text::width(cell.symbol()) as i32;
    canvas.fill(Rect { width, ..place }, Rgb(bg_r, bg_g, bg_b));
    // Blocks and lines must meet their neighbours exactly, which a font's do not.
    let rows = |from: i32, height: i32| Rect {
        y: place.y + from,
        height,
        ..place
    };
    let eighths = |count: i32| rows(CELL.1 - CELL.1 * count / 8, CELL.1 * count / 8);
    let block = match symbol {
        '▀' => rows(0, CELL.1 / 2),
        '▁'..='█' => eighths(symbol as i32 - '▀' as i32),
        '━' => rows(8, 3),
        '─' => rows(9, 1),
        '│' => Rect {
            x: place.x + 4,
            width: 1,
            ..place
        },
        _ => {
            let is_wide = width > place.width;
            let font = &fonts[if is_wide {
                2
            } else {
                cell.modifier.contains(Modifier::BOLD).into()
            }];
            let at = point(
                place.x as f32 + if is_wide { 2.0 } else { 0.0 },
                place.y as f32 + BASELINE,
            );
            let glyph = font
                .glyph_id(symbol)
                .with_scale_and_position(if is_wide { 19.5 } else { 17.4 }, at);
            if let Some(outline) = font.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, cover| {
                    canvas.blend(
                        corner.x as i32 + x as i32,
                        corner.y as i32 + y as i32,
                        fg,
                        cover,
                    );
                });
            }
            return;
        }
    };
    canvas.fill(block, fg);
}
