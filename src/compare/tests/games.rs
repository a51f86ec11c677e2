//! Random games, printed in random ways.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::printer::{Printer, Shown, When};
use crate::compare::truth::{Print, Truth, WALL, turn_of};
use crate::compare::{Verdict, compare};
use crate::grid::Cell;
use crate::mistakes::{Ending, Fault};
use crate::moment::Moment;
use crate::puzzle::{Kind, Puzzle};
use crate::random::Random;
use crate::{expansion, turret};

fn puzzle(random: &mut Random) -> Puzzle {
    match random.pick(&Kind::ALL) {
        Kind::Turret => {
            let turns = Some(random.count(1..=14) as u32);
            Puzzle::Turret(turret::generate::Request { turns, ..Default::default() }.generate(random).unwrap())
        }
        Kind::Expansion => Puzzle::Expansion(expansion::generate::Request::default().generate(random).unwrap()),
    }
}

fn place(moment: Moment) -> Option<(u32, u8)> {
    if let Moment::Move { round, player } | Moment::Wave { round, player, .. } = moment {
        Some((round, player))
    } else {
        None
    }
}

/// A faulty game, and where its log first differs from the log of the same program without the fault.
struct Faulty {
    puzzle: Puzzle,
    fault: Fault,
    log: String,
    due: Moment,
    cells: Vec<Cell>,
    /// The true game has the wrong board at another moment.
    is_true_elsewhere: bool,
}

impl Faulty {
    /// Tries games until a fault shows.
    fn new(random: &mut Random) -> Self {
        std::iter::repeat_with(|| Self::attempt(random)).flatten().next().unwrap()
    }

    fn attempt(random: &mut Random) -> Option<Self> {
        let puzzle = puzzle(random);
        let (printer, fault) = (Printer::new(puzzle.kind(), random), random.pick(Fault::all(puzzle.kind())));
        let (theirs, ours) = (printer.boards(&puzzle, &[fault]), printer.boards(&puzzle, &[]));
        let floor = if puzzle.kind() == Kind::Turret { 0 } else { WALL };
        let codes = |board: &Shown| board.cells.iter().map(|&cell| (cell as i32).max(floor)).collect::<Vec<_>>();
        let (wrong, due) = theirs.0.iter().zip(&ours.0).find(|(theirs, ours)| codes(theirs) != codes(ours))?;

        let has_waves = theirs.0.iter().any(|board| matches!(board.moment, Moment::Wave { .. }));
        let is_past_end = printer.when != When::OnlyAtEnd && [wrong.moment, due.moment].contains(&Moment::End);
        // A move that should have been idle, in a program that prints no idle move, has no board to be paired with.
        let is_unpaired =
            matches!(printer.when, When::Moves { .. } | When::Waves) && place(wrong.moment) < place(due.moment);
        let is_printable = matches!(theirs.1, Ending::Prints(_)) && (has_waves || printer.when != When::Waves);
        if !is_printable || is_past_end || is_unpaired {
            return None;
        }
        let pairs = puzzle.size().cells().zip(codes(wrong).into_iter().zip(codes(due)));
        let cells = pairs.filter(|(_, (theirs, ours))| theirs != ours).map(|(cell, _)| cell).collect();
        let (truth, print) = (Truth::of(&puzzle), Print::of(codes(wrong)));
        let is_true_elsewhere = print == truth.start_print || truth.steps.iter().any(|step| step.print == print);
        let log = printer.log(&puzzle, &theirs, random);
        Some(Self { puzzle, fault, log, due: due.moment, cells, is_true_elsewhere })
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_true_game_is_the_same(seed: u64) {
        let random = &mut Random::new(seed);
        let puzzle = puzzle(random);
        let printer = Printer::new(puzzle.kind(), random);
        let game = printer.boards(&puzzle, &[]);
        prop_assume!(game.0.len() > 1);
        let log = printer.log(&puzzle, &game, random);
        prop_assert_eq!(compare(&puzzle, &log).map(|found| found.verdict), Ok(Verdict::Same), "{}\n{}", puzzle, log);
    }

    /// By then a whole turn has shown when the program prints.
    #[test]
    fn a_fault_after_the_first_turn_gives_its_turn_cells_and_name(seed: u64) {
        let random = &mut Random::new(seed);
        // A program with no repair is shown its first turn, even if it prints only after attacks.
        let is_late = |game: &Faulty| turn_of(game.due) > Some(1) && game.fault != Fault::RepairMissing;
        let game = std::iter::repeat_with(|| Faulty::new(random)).find(is_late).unwrap();
        let found = compare(&game.puzzle, &game.log).unwrap();
        let place = (found.verdict, turn_of(found.focus().moment), found.focus().differing().collect());
        let expected = (Verdict::Differs, turn_of(game.due), game.cells);
        prop_assert_eq!(place, expected, "{:?}\n{}\n{}", game.fault, game.puzzle, game.log);
        prop_assert!(game.fault.mistake().is_none_or(|mistake| found.mistakes.contains(&mistake)));
    }

    /// A board that is true at another moment is, in the first turn, just what a program that prints then would give.
    #[test]
    fn a_fault_with_no_right_turn_before_it_is_found(seed: u64) {
        let random = &mut Random::new(seed);
        let is_early = |game: &Faulty| turn_of(game.due) <= Some(1) && !game.is_true_elsewhere;
        let game = std::iter::repeat_with(|| Faulty::new(random)).find(is_early).unwrap();
        let found = compare(&game.puzzle, &game.log).unwrap();
        let context = format!("{:?}\n{}\n{}", game.fault, game.puzzle, game.log);
        // Where the true game is over in one turn, a wrong repair and one turn too many print the same.
        let turn = found.difference.map(|difference| difference.turn);
        prop_assert!(turn == Some(1) || game.due == Moment::End && turn.is_some(), "{}", context);
    }

    #[test]
    fn any_text_is_read_without_a_panic(seed: u64, log in r"([-0-9]{1,12}|[ \n\[\](),:.#'\x1b가x]|\n1 2\n){0,200}") {
        let random = &mut Random::new(seed);
        let (rows, cols) = (random.count(1..=2), random.count(1..=2));
        let turret = Puzzle::Turret(turret::Puzzle::new(&vec![vec![7; cols]; rows], 2).unwrap());
        let land = Puzzle::Expansion(expansion::Puzzle::new(&[&"1."[..cols], &".."[..cols]][..rows], &[1]).unwrap());
        for puzzle in [turret, land] {
            if let Ok(found) = compare(&puzzle, &log) {
                let text = crate::compare::report::text(&puzzle, &found, crate::messages::Lang::Ko, 40);
                prop_assert_eq!(text.contains('✓'), found.verdict == Verdict::Same);
            }
        }
    }
}
