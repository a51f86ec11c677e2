use super::colour::MIN_CONTRAST;
use super::*;
use crate::grid::{Cell, Grid};
use crate::puzzles::Position;
use crate::samples::{self, DETOUR};
use crate::timeline::Timeline;

const THEMES: [&Theme; 2] = [&Theme::DARK, &Theme::LIGHT];

fn tiles(view: &StepView, progress: f32) -> Grid<Tile> {
    let frame = view.frame(progress);
    Grid::from_fn(view.board.size(), |cell| frame.board().tile(cell))
}

/// Calls `check` with the first steps of the examples and of some random games.
fn each_view(mut check: impl FnMut(&StepView)) {
    let examples = crate::examples::all().map(super::super::examples::ExampleRef::case);
    for case in examples.chain(samples::cases(10)) {
        let timeline = Timeline::of(&*case);
        for step in 0..=timeline.game().last_step().min(30) {
            check(&timeline.game().view(Position::at(step)));
        }
    }
}

/// Each different thing that `look` sees during a step's motion, in order.
fn film<T: PartialEq>(text: &str, step: usize, look: impl Fn(&Frame) -> T) -> Vec<T> {
    let timeline = Timeline::of(&*samples::case(text));
    let view = timeline.game().view(Position::at(step));
    let mut seen: Vec<T> = (0..=200)
        .map(|at| look(&view.frame(at as f32 / 200.0)))
        .collect();
    seen.dedup();
    seen
}

#[test]
fn motion_is_short_and_its_numbers_stay_between_where_they_start_and_end() {
    each_view(|view| {
        assert!(view.motion_seconds() <= 0.6);
        let Some(before) = &view.before else { return };
        for progress in [0.0, 0.2, 0.5, 0.8, 0.999] {
            let moving = tiles(view, progress);
            for cell in before.size().cells() {
                let labels = [
                    before[cell].label,
                    moving[cell].label,
                    view.board.tile(cell).label,
                ];
                if let [Label::Number(from), Label::Number(now), Label::Number(to)] = labels {
                    assert!(
                        (from.min(to)..=from.max(to)).contains(&now),
                        "{cell}: {labels:?}"
                    );
                }
            }
        }
    });
}

#[test]
fn the_last_frame_of_motion_has_the_labels_of_the_still_board() {
    each_view(|view| {
        let (last, still) = (tiles(view, 0.9999), tiles(view, 1.0));
        for cell in still
            .size()
            .cells()
            .filter(|&cell| last[cell].is_readable())
        {
            assert_eq!(
                (last[cell].label, last[cell].tone),
                (still[cell].label, still[cell].tone),
                "{cell}"
            );
            assert_eq!(still[cell], view.board.tile(cell));
        }
    });
}

#[test]
fn every_number_can_be_read_on_its_tile_in_every_frame() {
    each_view(|view| {
        for (theme, progress) in itertools::iproduct!(THEMES, [0.3, 0.7, 1.0]) {
            for tile in tiles(view, progress).values() {
                let Swatch { fg, bg, detail, .. } = theme.tile(tile);
                if let Label::Number(_) = tile.label {
                    assert!(
                        fg.contrast(bg).min(detail.contrast(bg)) >= MIN_CONTRAST,
                        "{tile:?}"
                    );
                }
            }
        }
    });
}

#[test]
fn candidates_drop_out_and_the_attacker_is_chosen_before_it_counts_up() {
    let text = "4 4 1\n50 50 50 50\n0 0 0 10\n0 0 10 0\n10 0 0 0\n";
    let lit = |frame: &Frame| {
        let is_lit = |cell: &Cell| frame.board().tile(*cell).fade == Some((Tone::Actor, 90));
        frame.board().size().cells().filter(is_lit).count()
    };
    assert!(
        film(text, 1, lit).ends_with(&[3, 2, 0]),
        "{:?}",
        film(text, 1, lit)
    );
    let attacker = film(text, 1, |frame| {
        let tile = frame.board().tile(Cell::new(1, 3));
        (tile.tone == Tone::Actor).then_some(tile.label)
    });
    let counted: Vec<_> = [None]
        .into_iter()
        .chain((10..=18).map(|power| Some(Label::Number(power))))
        .collect();
    assert_eq!(attacker, counted);
}

#[test]
fn a_laser_makes_one_hop_at_a_time_and_strikes_the_victim_last() {
    let seen = film(DETOUR, 3, |frame| {
        (
            frame.links.len(),
            frame.board().tile(Cell::new(2, 0)).label == Label::Number(52),
        )
    });
    let unhurt: Vec<_> = (0..=6).map(|hops| (hops, true)).collect();
    assert_eq!(seen, [unhurt, vec![(6, false)]].concat());
}

#[test]
fn the_search_dies_out_before_the_bomb_flies_and_then_it_bursts() {
    let text = "4 4 1\n50 0 0 0\n0 0 0 0\n0 0 3 4\n0 0 0 9\n";
    let seen = film(text, 3, |frame| {
        let is_searched = frame
            .board()
            .tile(Cell::new(2, 3))
            .fade
            .is_some_and(|(tone, _)| matches!(tone, Tone::Searched { .. }));
        let is_hit = frame.board().tile(Cell::new(3, 3)).detail.is_some();
        [is_searched, frame.projectile.is_some(), is_hit]
    });
    let order: Vec<usize> = seen
        .iter()
        .flat_map(|state| (0..3).filter(|&index| state[index]))
        .collect();
    assert_eq!(order, [0, 1, 2]);
}

#[test]
fn a_broken_turret_crumbles_to_nothing() {
    let pieces = crate::grid::Size::new(5, 8);
    let left = film("1 2 1\n5 6\n", 4, |frame| {
        let tile = frame.board().tile(Cell::new(0, 1));
        pieces
            .cells()
            .filter(|&piece| !tile.has_lost(piece, pieces))
            .count()
    });
    // The last is the still board's cross.
    let falling = &left[..left.len() - 1];
    assert!(
        falling.len() > 10 && falling.is_sorted_by(|a, b| a > b) && falling.ends_with(&[0]),
        "{left:?}"
    );
}

#[test]
fn territory_floods_wave_by_wave() {
    let claimed = film("3 3 1\n9\n1..\n...\n...\n", 1, |frame| {
        let is_claimed = |cell: &Cell| frame.board().tile(*cell).tone != Tone::Empty;
        frame.board().size().cells().filter(is_claimed).count()
    });
    assert_eq!(claimed, [3, 6, 8, 9]);
}

#[test]
fn no_two_shades_of_any_teams_are_the_same() {
    for theme in THEMES {
        let shades = itertools::iproduct!(1..=9, [false, true], [false, true]);
        let shades =
            shades.map(|(team, fresh, edge)| theme.swatch(Tone::Team { team, fresh, edge }).bg);
        assert_eq!(shades.collect::<std::collections::HashSet<_>>().len(), 36);
    }
}
