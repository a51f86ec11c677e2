//! Small boards, drawn in text. Every colour has a letter or a mark beside it.

use crate::check::story::Frame;
use crate::grid::{Cell, Grid, Size};
use crate::mistakes::turret::Blast;
use crate::puzzles::expansion::Land;
use crate::puzzles::turret;
use crate::report::style::DIM;
use crate::report::{Line, TextBoard};
use crate::view::{Label, Tile, Tone};

/// The starting board, with the parts that turrets play in one attack.
pub(super) fn turrets(puzzle: &turret::TurretCase, attack: Option<&Frame>) -> Vec<Line> {
    let (size, powers) = (puzzle.size(), puzzle.powers());
    let tile = |cell| {
        let number = |tone| Tile::number(tone, powers[cell]);
        match attack {
            Some(attack) if attack.attacker == cell => number(Tone::Actor).marked('A'),
            Some(attack) if attack.victim == cell => number(Tone::Target).marked('V'),
            Some(attack) if attack.splashed.contains(&cell) => {
                let area = Tone::Area { hit: true };
                number(if attack.by_laser { Tone::Path } else { area }).marked('*')
            }
            _ if powers[cell] == 0 => number(Tone::Hole),
            _ => number(Tone::Heat(0)),
        }
    };
    let header = format!("N={} M={} K={}", size.rows, size.cols, puzzle.turns());
    [
        vec![Line::of(DIM, header)],
        TextBoard::new(size, &tile).lines(&[]),
    ]
    .concat()
}

/// A board under its caption. Cells that differ from the `other` board are in brackets.
pub(super) fn lands(caption: Line, board: &Grid<Land>, other: Option<&Grid<Land>>) -> Vec<Line> {
    let tile = |cell| match board[cell] {
        Land::Empty => Tile::new(Tone::Empty, Label::Glyph('.')),
        Land::Wall => Tile::new(Tone::Obstacle, Label::Glyph('#')),
        Land::Castle(player) => Tile::number(Tone::team(player), player),
    };
    let differs = |&cell: &Cell| other.is_some_and(|other| other[cell] != board[cell]);
    let differing: Vec<Cell> = board.size().cells().filter(differs).collect();
    [
        vec![caption],
        TextBoard::new(board.size(), &tile).lines(&differing),
    ]
    .concat()
}

/// The 3×3 around the victim, with how often each cell takes half damage.
pub(super) fn blast(caption: String, blast: Blast) -> Vec<Line> {
    let tile = |cell: Cell| {
        let hits = blast.0[3 * cell.row + cell.col];
        let (tone, glyph, unshown) = match hits {
            _ if cell == Cell::new(1, 1) => (Tone::Target, 'V', hits),
            0 => (Tone::Empty, '.', 0),
            _ => (Tone::Area { hit: true }, '*', hits - 1),
        };
        let mut tile = Tile::new(tone, Label::Glyph(glyph));
        tile.detail = Some("*".repeat(unshown.into()));
        tile
    };
    [
        vec![Line::of(DIM, caption)],
        TextBoard::new(Size::new(3, 3), &tile).lines(&[]),
    ]
    .concat()
}
