//! Small boards, drawn in text. Every colour has a letter or a mark beside it.

use anstyle::Style;

use super::layout::{BOLD, DIM, Line, PLAIN, block};
use crate::check::story::Frame;
use crate::grid::Grid;
use crate::mistakes::turret::Blast;
use crate::puzzles::expansion::Land;
use crate::puzzles::turret;

pub(super) const ATTACKER: (&str, Style) = ("A", block(75));
pub(super) const VICTIM: (&str, Style) = ("V", block(209));
pub(super) const SPLASHED: (&str, Style) = ("*", block(222));
const PLAYERS: [u8; 9] = [75, 214, 79, 175, 227, 209, 147, 149, 250];

/// The starting board, with the parts that turrets play in one attack.
pub(super) fn turrets(puzzle: &turret::TurretCase, attack: Option<&Frame>) -> Vec<Line> {
    let (size, powers) = (puzzle.size(), puzzle.powers());
    let digits = powers
        .values()
        .iter()
        .max()
        .map_or(1, |highest| highest.to_string().len());
    let mut lines = vec![Line::default(); size.rows + 1];
    lines[0] = Line::of(
        DIM,
        format!("N={} M={} K={}", size.rows, size.cols, puzzle.turns()),
    );
    for cell in size.cells() {
        let (mark, style) = match attack {
            Some(attack) if attack.attacker == cell => ATTACKER,
            Some(attack) if attack.victim == cell => VICTIM,
            Some(attack) if attack.splashed.contains(&cell) => SPLASHED,
            _ => (" ", if powers[cell] == 0 { DIM } else { PLAIN }),
        };
        let line = &mut lines[cell.row + 1];
        *line = std::mem::take(line).and(style, format!("{mark}{:>digits$} ", powers[cell]));
    }
    lines
}

/// A board under its caption. Cells that differ from the `other` board are in brackets.
pub(super) fn lands(caption: Line, board: &Grid<Land>, other: Option<&Grid<Land>>) -> Vec<Line> {
    let mut lines = vec![Line::default(); board.size().rows + 1];
    lines[0] = caption;
    for cell in board.size().cells() {
        let style = match board[cell] {
            Land::Empty => DIM,
            Land::Wall => BOLD,
            Land::Castle(player) => block(PLAYERS[usize::from(player - 1)]),
        };
        let symbol = char::from(board[cell].symbol());
        let text = match other {
            _ if board.size().cols > 12 => symbol.to_string(),
            Some(other) if other[cell] != board[cell] => format!("[{symbol}]"),
            _ => format!(" {symbol} "),
        };
        let line = &mut lines[cell.row + 1];
        *line = std::mem::take(line).and(style, text);
    }
    lines
}

/// The 3×3 around the victim, with how often each cell takes half damage.
pub(super) fn blast(caption: String, blast: Blast) -> Vec<Line> {
    let cell = |line: Line, index: usize| match (index, blast.0[index]) {
        (4, hits) => line.and(
            VICTIM.1,
            format!(" V{:<1}", if hits > 0 { SPLASHED.0 } else { "" }),
        ),
        (_, 0) => line.and(DIM, " . "),
        (_, hits) => line.and(
            SPLASHED.1,
            format!(" {:<2}", SPLASHED.0.repeat(hits.into())),
        ),
    };
    let rows = (0..3).map(|row| (3 * row..3 * row + 3).fold(Line::default(), cell));
    [Line::of(DIM, caption)].into_iter().chain(rows).collect()
}
