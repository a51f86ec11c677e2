pub(crate) mod screens;

use super::colours::ColourCounts;
use super::frame_plan::FramePlan;
use super::layout::Layout;
use super::*;
use crate::grid::Size;
use crate::puzzles::Moment;
use crate::puzzles::{CaseRef, catalogues};
use crate::puzzles::{expansion, turret};
use crate::timeline::{Seek, Way};
use crate::view::{Block, BoardKind, Geometry, Rgb};

fn example(name: &str) -> Timeline {
    Timeline::of(&*crate::samples::example(name))
}

fn plan(
    timeline: &Timeline,
    turns: RangeInclusive<u32>,
    most: usize,
    speed: Option<f64>,
    has_motion: bool,
) -> FramePlan {
    FramePlan::new(
        timeline.game(),
        &Animation {
            turns,
            speed,
            has_motion,
        },
        most,
    )
}

#[test]
fn the_font_has_every_character_of_every_caption() {
    let mut text = String::new();
    for locale in [Locale::ENGLISH, Locale::KOREAN] {
        for example in crate::examples::all() {
            let mut timeline = Timeline::of(&*example.case());
            let mut messages: Vec<_> = example
                .puzzle
                .legend()
                .into_iter()
                .filter(|entry| entry.is_main)
                .map(|entry| entry.meaning)
                .collect();
            for step in (0..20).chain([usize::MAX]) {
                timeline.seek(Seek::ToStep(step));
                let view = timeline.view();
                let reason = view.why.and_then(|why| why.blocks.into_iter().next());
                messages.extend([view.summary, view.figures]);
                messages.extend(reason.map(|block| match block {
                    Block::Text(text) => text,
                    other => panic!("{other:?} is not a reason"),
                }));
            }
            text.extend(messages.iter().map(|message| locale.say(message)));
        }
    }
    text.extend(catalogues!("messages": "export").concat().split('\n'));
    assert_eq!(
        text.chars()
            .filter(|&c| font::glyph_id(c).0 == 0)
            .collect::<String>(),
        ""
    );
}

#[test]
fn every_tile_has_the_colour_of_the_scene() {
    for name in ["long-siege", "citadel"] {
        let mut timeline = example(name);
        let mut painter = Painter::new(
            &timeline,
            Options {
                theme: &Theme::DARK,
                locale: Locale::ENGLISH,
                width: Some(640),
            },
            Extra::Nothing,
        );
        let layout = Layout::new(timeline.game().geometry(), Some(640));
        for _ in 0..15 {
            timeline.seek(Seek::Step(Way::Forward));
            let (canvas, scene) = (painter.paint(&timeline, 1.0), timeline.view().board);
            for cell in layout.size.cells() {
                let (rect, paper) = (layout.cell(cell), Theme::DARK.tile(&scene.tile(cell)).bg);
                let rows = canvas
                    .pixels()
                    .chunks(640)
                    .skip(rect.y as usize)
                    .take(rect.height as usize);
                let pixels = rows.flat_map(|row| &row[rect.x as usize..rect.right() as usize]);
                let share = pixels.filter(|&&pixel| pixel == paper).count() as f64
                    / f64::from(rect.width * rect.height);
                assert!(share > 0.45, "{name} {cell}: {share}");
            }
        }
    }
}

#[test]
fn the_judges_largest_turret_board_keeps_its_numbers_at_the_least_width() {
    let mut timeline = Timeline::of(&*CaseRef::new(
        turret::TurretCase::new(&[[5000; 10]; 10], 0).unwrap(),
    ));
    timeline.seek(Seek::To(Moment::Start));
    let width = Some(*WIDTHS.start());
    let canvas = Painter::new(
        &timeline,
        Options {
            theme: &Theme::DARK,
            locale: Locale::ENGLISH,
            width,
        },
        Extra::Nothing,
    )
    .paint(&timeline, 1.0);
    let cell = Layout::new(timeline.game().geometry(), width).cell(crate::Cell::default());
    let row = &canvas.pixels()[(cell.centre().1 as i32 * canvas.width() + cell.x) as usize..]
        [..cell.width as usize];
    assert!(row.iter().any(|pixel| pixel.luma() > 160), "{row:?}");
}

#[test]
fn any_board_fits_inside_any_width() {
    let sides = [1, 2, 7, 10, 40, 49, 333, 1000, 1201, 4000];
    for size in sides
        .into_iter()
        .flat_map(|rows| sides.map(|cols| Size::new(rows, cols)))
    {
        for &digits in if size.rows.max(size.cols) <= 40 {
            &[1, 3, 7][..]
        } else {
            &[1]
        } {
            for width in [None, Some(*WIDTHS.start()), Some(777), Some(*WIDTHS.end())] {
                let kind = if digits > 1 {
                    BoardKind::Numbers
                } else {
                    BoardKind::Regions
                };
                let Layout { board, width, .. } =
                    Layout::new(Geometry { kind, size, digits }, width);
                assert!(
                    width >= 300 && board.x > 0 && board.right() < width,
                    "{size} {board:?}"
                );
                assert!(
                    board.width >= 20 && (20..width).contains(&board.height),
                    "{size} {board:?}"
                );
            }
        }
    }
}

#[test]
fn odd_games_are_drawn_at_every_step() {
    let turrets =
        |rows: &[&[u32]], turns| CaseRef::new(turret::TurretCase::new(rows, turns).unwrap());
    let castles = |rows: &[&str], speeds: &[u64]| {
        CaseRef::new(expansion::ExpansionCase::new(rows, speeds).unwrap())
    };
    for puzzle in [
        turrets(&[&[0]], 0),
        turrets(&[&[1, 0, 1_000_000]], 1),
        turrets(&[&[7, 9][..]; 40], 1),
        castles(&["#"], &[1]),
        castles(&[&format!("1{}9", ".".repeat(3998))], &[10_u64.pow(18); 9]),
    ] {
        let mut timeline = Timeline::of(&*puzzle);
        let mut painter = Painter::new(
            &timeline,
            Options {
                theme: &Theme::DARK,
                locale: Locale::KOREAN,
                width: Some(300),
            },
            Extra::Nothing,
        );
        for step in 0..=timeline.game().last_step() {
            timeline.seek(Seek::ToStep(step));
            for progress in [0.5, 1.0] {
                assert!(
                    painter
                        .paint(&timeline, progress)
                        .pixels()
                        .iter()
                        .any(|pixel| pixel.luma() > 100)
                );
            }
        }
        let last = plan(&timeline, 1..=u32::MAX, 4, None, true).frames.pop();
        assert_eq!(last.unwrap().step, timeline.position().step);
    }
}

#[test]
fn a_frame_plan_keeps_its_limit_and_its_order_and_admits_any_step_left_out() {
    for timeline in ["long-siege", "citadel", "huge-speed"].map(example) {
        let last_step = timeline.game().last_step();
        for (most, has_motion) in itertools::iproduct!([4, 5, 9, 30, 60, 600], [false, true]) {
            let FramePlan { frames, sampling } =
                plan(&timeline, 1..=u32::MAX, most, Some(2.0), has_motion);
            let shown: Vec<_> = frames
                .iter()
                .map(|frame| (frame.step, frame.progress))
                .collect();
            assert!(
                shown.len() <= most && shown.is_sorted_by(|a, b| a < b),
                "{most}: {shown:?}"
            );
            assert_eq!(
                [shown[0], shown[shown.len() - 1]],
                [(0, 1.0), (last_step, 1.0)]
            );
            assert_eq!(
                sampling.is_none(),
                (0..last_step).all(|step| shown.contains(&(step, 1.0)))
            );
            assert!(has_motion || frames.iter().all(|frame| frame.progress >= 1.0));
            let second_step = frames.iter().filter(|frame| frame.step == frames[1].step);
            assert!((second_step.map(|frame| frame.seconds).sum::<f32>() - 0.5).abs() < 0.001);
        }
    }
}

#[test]
fn a_long_move_is_shown_spreading() {
    let frames = plan(&example("huge-speed"), 1..=1, 600, None, true).frames;
    assert!(
        frames.iter().filter(|frame| frame.step == 2).count() > 10,
        "{frames:?}"
    );
}

#[test]
fn flat_colours_stay_exact_among_thousands_of_shades() {
    let mut counts = ColourCounts::default();
    for shade in 0..4096_u32 {
        counts.add(
            Rgb(
                (shade >> 8) as u8 * 17,
                (shade >> 4 & 15) as u8 * 17,
                (shade & 15) as u8 * 17,
            ),
            1,
        );
    }
    let flat: Vec<_> = (0..40)
        .map(|level| Rgb(42 + level, 46 + level, 54 + level))
        .collect();
    let numbers: Vec<_> = flat
        .iter()
        .map(|&colour| counts.add(colour, 1000))
        .collect();
    let (palette, places) = counts.palette();
    assert_eq!(palette.len(), 255);
    assert_eq!(
        numbers
            .iter()
            .map(|&number| palette[usize::from(places[number as usize])])
            .collect::<Vec<_>>(),
        flat
    );
}
