//! What the boards show.

use crate::grid::{Cell, Grid, Size};
use crate::puzzles::expansion::ExpansionCase;
use crate::puzzles::turret::Phase;
use crate::puzzles::{Case, Moment};
use crate::samples::{self, DETOUR, POCKET};
use crate::timeline::{Seek, Timeline};
use crate::view::{Patch, Tone, Window};

fn at(case: &dyn Case, moment: Moment) -> Timeline {
    let mut timeline = Timeline::of(case);
    timeline.seek(Seek::To(moment));
    timeline
}

/// Each cell's mark or arrow, or `_`, and its label.
fn sketch(text: &str, moment: Moment) -> Vec<String> {
    let timeline = at(&*samples::case(text), moment);
    let view = timeline.view();
    let words = Grid::from_fn(view.board.size(), |cell| {
        let (tile, hop) = (
            view.board.tile(cell),
            view.frame(1.0)
                .links
                .into_iter()
                .find(|hop| hop.from == cell),
        );
        format!(
            "{}{}",
            tile.mark
                .or(hop.map(|hop| hop.direction.arrow()))
                .unwrap_or('_'),
            tile.label
        )
    });
    words.rows().map(|row| row.join(" ")).collect()
}

#[test]
fn a_laser_shows_its_way() {
    let expected = [
        "_∙ _12 ▸20 ▾15 _∙",
        "▾30 _∙ _∙ ▸23 ▸18",
        "V31 _18 _∙ _∙ _∙",
        "_∙ _∙ A21 _∙ _21",
    ];
    assert_eq!(
        sketch(DETOUR, Moment::after(1, Phase::Attack as u8 + 1)),
        expected
    );
}

#[test]
fn a_blast_wraps_and_spares_the_attacker() {
    let text = "4 4 1\n50 0 0 0\n0 3 0 0\n0 0 0 0\n0 0 0 4\n";
    let attack = ["V39 _∙ _∙ _∙", "_∙ A11 _∙ _∙", "_∙ _∙ _∙ _∙", "_∙ _∙ _∙ *0"];
    let timeline = at(
        &*samples::case(text),
        Moment::after(1, Phase::Attack as u8 + 1),
    );
    let in_blast =
        |cell: &Cell| matches!(timeline.view().board.tile(*cell).tone, Tone::Area { .. });
    let blast: Vec<_> = Size::new(4, 4)
        .cells()
        .filter(in_blast)
        .map(|cell| (cell.row, cell.col))
        .collect();
    assert_eq!(
        blast,
        [(0, 1), (0, 3), (1, 0), (1, 3), (3, 0), (3, 1), (3, 3)]
    );
    assert_eq!(
        sketch(text, Moment::after(1, Phase::Attack as u8 + 1)),
        attack
    );
    assert_eq!(
        sketch(text, Moment::after(1, Phase::Broken as u8 + 1))[3],
        "_∙ _∙ _∙ _✗"
    );
}

#[test]
fn fresh_cells_the_frontier_and_the_pocket_each_show() {
    let expected = [
        "_1 +1 *1 _∙ _# _░",
        "+1 _# _∙ _∙ _# _#",
        "*1 _∙ _∙ _∙ _∙ *2",
    ];
    assert_eq!(sketch(POCKET, Moment::after(1, 1)), expected);
}

#[test]
fn a_thin_wall_and_one_cell_of_frontier_survive_scaling_down() {
    let mut rows = vec![".".repeat(100); 100];
    rows[55] = "#".repeat(99) + ".";
    rows[0].replace_range(..1, "1");
    let puzzle = &ExpansionCase::new(&rows, &[1]).unwrap();
    let timeline = at(puzzle, Moment::end_of_turn(20));
    let window = Window {
        origin: Cell::new(0, 0),
        block: Size::new(20, 20),
        blocks: Size::new(5, 5),
    };
    let patches = timeline.view().board.patches(window);
    assert!((0..5).all(|col| patches[Cell::new(2, col)].obstacles > 0));
    assert_eq!(
        patches[Cell::new(0, 1)].tone,
        Tone::Team {
            team: 1,
            fresh: true,
            edge: true
        }
    );
    assert_eq!(patches[Cell::new(4, 4)], Patch::plain(Tone::Empty));
}

#[test]
fn a_scaled_down_maze_is_shaded_by_its_share_of_wall_and_shows_no_walls_of_its_own() {
    let rows: Vec<_> = [".".repeat(60), "#".repeat(60)]
        .into_iter()
        .cycle()
        .take(60)
        .collect();
    let timeline = at(&ExpansionCase::new(&rows, &[1]).unwrap(), Moment::Start);
    for side in [2, 4, 6, 20] {
        let window = Window {
            origin: Cell::new(0, 0),
            block: Size::new(side, side),
            blocks: Size::new(3, 3),
        };
        let half_wall = Patch {
            tone: Tone::Unreachable,
            obstacles: 128,
        };
        assert_eq!(
            timeline.view().board.patches(window).values(),
            [half_wall; 9]
        );
    }
}
