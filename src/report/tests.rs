use anstream::adapter::strip_str;
use anstyle::{Ansi256Color, AnsiColor};

use super::style::{BAD, GOOD, LINK, PLAIN, WARNING};
use super::*;
use crate::grid::{Cell, Size};
use crate::locale::Locale;
use crate::text::joined;
use crate::view::{Label, Theme, Tile, ToMessage, Tone};

fn numbers(cell: Cell) -> Tile {
    match [[0, 38, 18], [149, 0, 7]][cell.row][cell.col] {
        0 => Tile::new(Tone::Hole, Label::Glyph('∙')),
        18 => Tile::number(Tone::Actor, 18).marked('A'),
        number => Tile::number(Tone::Heat(0), number),
    }
}

fn map(cell: Cell) -> Tile {
    match [b"1.#", b"#22"][cell.row][cell.col] {
        b'.' => Tile::new(Tone::Empty, Label::Glyph('∙')),
        b'#' => Tile::new(Tone::Obstacle, Label::Glyph('#')),
        digit => Tile::number(Tone::team(digit - b'0'), digit - b'0'),
    }
}

fn board(tile: &dyn Fn(Cell) -> Tile) -> TextBoard<'_> {
    TextBoard::new(Size::new(2, 3), tile)
}

fn uncoloured(lines: &[Line]) -> String {
    strip_str(&joined(lines, "\n")).to_string()
}

#[test]
fn a_plain_board_is_written_as_the_judge_writes_it() {
    let written = |tile: &dyn Fn(Cell) -> Tile| {
        let mut out = Vec::new();
        board(tile).write_plain(&mut out, "  ").unwrap();
        String::from_utf8(out).unwrap()
    };
    assert_eq!(written(&numbers), "    0  38  18\n  149   0   7\n");
    assert_eq!(written(&map), "  1.#\n  #22\n");
}

#[test]
fn marks_and_brackets_tell_what_colours_tell() {
    assert_eq!(
        uncoloured(&board(&numbers).lines(&[])),
        "   0   38 A 18 \n 149    0    7 "
    );
    assert_eq!(
        uncoloured(&board(&map).lines(&[Cell::new(1, 1)])),
        " 1  .  # \n # [2] 2 "
    );
}

#[test]
fn a_tile_has_the_themes_colours() {
    let index = Theme::DARK.swatch(Tone::Actor).bg.to_256();
    let first_row = board(&numbers).lines(&[])[0].to_string();
    assert!(first_row.contains(&format!("\x1b[48;5;{index}mA 18 ")));
}

#[test]
fn words_have_the_terminals_own_shade_of_the_themes_colours() {
    use AnsiColor::{Cyan, Green, Red, Yellow};
    assert_eq!(
        [GOOD, BAD, WARNING, LINK].map(anstyle::Style::get_fg_color),
        [Green, Red, Yellow, Cyan].map(|hue| Some(Ansi256Color::from(hue).into()))
    );
}

#[test]
fn a_paragraph_hangs_beside_its_label() {
    let mut page = Page::new(Locale::ENGLISH, 24);
    page.gap();
    let text = Line::of(PLAIN, "one two three four ").and(BAD, "five six");
    page.hang(Line::of(GOOD, "턴  "), text);
    assert_eq!(
        uncoloured(&page.lines),
        "턴  one two three four\n    five six"
    );
}

#[test]
fn differing_boards_stand_side_by_side_or_else_one_above_the_other() {
    let drawn = |columns| {
        let mut page = Page::new(Locale::ENGLISH, columns);
        let diff = Diff {
            titles: ["wrong", "right"].map(str::to_message),
            boards: [board(&map); 2],
            cells: &[Cell::new(1, 1), Cell::new(1, 2)],
        };
        diff.draw(&mut page);
        uncoloured(&page.lines)
    };
    let rows = ["     1 2 3", "  1  1 . #", "  2  #[2|2]"];
    let beside = joined(rows.map(|row| format!("{row:14}{row}")), "\n");
    assert_eq!(drawn(40), format!("  wrong         right\n{beside}"));
    let rows = rows.join("\n");
    assert_eq!(drawn(20), format!("  wrong\n{rows}\n  right\n{rows}"));
}
