//! Random games, printed in random ways.

use std::cmp::Ordering;
use std::ops::RangeBounds;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::printer::{Printer, Shown, WALL, When};
use crate::compare::expected::Expected;
use crate::compare::{Comparison, Verdict, compare};
use crate::grid::Cell;
use crate::puzzles::expansion::mistakes::Fault;
use crate::puzzles::mistakes::{FaultRef, Prediction};
use crate::puzzles::turret::Phase;
use crate::puzzles::{CaseRef, Moment, Request, expansion, turret};
use crate::random::Random;
use crate::samples::{EXPANSION, TURRET};

fn random_case(random: &mut Random) -> CaseRef {
    let (puzzle, mut request) = (random.pick(&[TURRET, EXPANSION]), Request::default());
    request.third = (puzzle == TURRET).then(|| random.count(1..=14));
    puzzle.generate(&request, random).unwrap()
}

fn place(moment: Moment) -> Option<(u32, u8)> {
    match moment {
        Moment::Step { turn, part, .. } => Some((turn, part)),
        Moment::Start | Moment::End => None,
    }
}

/// The turn of the first wrong board, and its wrong cells.
type Place = (u32, Vec<Cell>);

/// One program's run on a case.
struct Played<'a> {
    case: &'a CaseRef,
    printer: &'a Printer,
    game: (Vec<Shown>, Prediction),
}

impl<'a> Played<'a> {
    fn new(case: &'a CaseRef, printer: &'a Printer, faults: &[FaultRef]) -> Self {
        Self {
            case,
            printer,
            game: printer.boards(case, faults),
        }
    }

    fn codes(&self, board: &Shown) -> Vec<i32> {
        let floor = if self.case.puzzle() == TURRET {
            0
        } else {
            WALL
        };
        board
            .cells
            .iter()
            .map(|&cell| (cell as i32).max(floor))
            .collect()
    }

    /// All that the log tells: its boards in order, and its answer. The first and the last board
    /// may be repeated freely.
    fn content(&self) -> (Vec<Vec<i32>>, Option<&Prediction>) {
        let mut boards: Vec<_> = self.game.0.iter().map(|board| self.codes(board)).collect();
        let starts = boards
            .iter()
            .take_while(|&board| *board == boards[0])
            .count();
        boards.drain(1..starts);
        while matches!(&boards[..], [.., before, last] if before == last) {
            boards.pop();
        }
        (boards, self.printer.answers.then_some(&self.game.1))
    }

    /// Where the log first differs from that of the same program without the fault, if both have a
    /// board there.
    fn first_wrong(&self) -> Option<Place> {
        let (right, when) = (self.printer.boards(self.case, &[]).0, self.printer.when);
        let (wrong, due) = self
            .game
            .0
            .iter()
            .zip(&right)
            .find(|(a, b)| self.codes(a) != self.codes(b))?;

        let has_waves = self.game.0.iter().any(|board| board.moment.is_mid_part());
        let is_past_end =
            when != When::OnlyAtEnd && [wrong.moment, due.moment].contains(&Moment::End);
        // A move that should have been idle, in a program that prints no idle move, has no board to
        // be paired with.
        let is_unpaired = matches!(when, When::Moves { .. } | When::Waves)
            && place(wrong.moment) < place(due.moment);
        let is_printable =
            matches!(self.game.1, Prediction::Prints(_)) && (has_waves || when != When::Waves);
        if !is_printable || is_past_end || is_unpaired {
            return None;
        }
        let pairs = self
            .case
            .size()
            .cells()
            .zip(self.codes(wrong).into_iter().zip(self.codes(due)));
        let cells = pairs
            .filter(|(_, (theirs, ours))| theirs != ours)
            .map(|(cell, _)| cell)
            .collect();
        Some((
            due.moment
                .turn()
                .unwrap_or_else(|| Expected::of(self.case).unwrap().turns()),
            cells,
        ))
    }

    /// Whether the log is shorter or longer than it should be, if its boards are right as far as
    /// both go.
    fn length(&self) -> Option<Ordering> {
        let (theirs, right) = (
            self.content().0,
            Played::new(self.case, self.printer, &[]).content().0,
        );
        theirs
            .iter()
            .zip(&right)
            .all(|(a, b)| a == b)
            .then(|| theirs.len().cmp(&right.len()))
    }

    /// Whether a right program gives the log by two habits that `Printer` lacks: printing at the
    /// top of its loop, and printing only some of the idle moves.
    fn could_be_right(&self) -> bool {
        let each_turn = if self.case.puzzle() == TURRET {
            When::after(&[Phase::Repair])
        } else {
            When::Rounds
        };
        let at_top = self.printer.with(each_turn);
        let (at_top, right) = (
            Played::new(self.case, &at_top, &[]),
            Played::new(self.case, self.printer, &[]),
        );
        let ((mut theirs, answer), (mut ours, true_answer)) = (self.content(), right.content());
        let lacks_last = answer.is_some()
            && at_top
                .content()
                .0
                .split_last()
                .is_some_and(|(_, rest)| rest == theirs);
        theirs.dedup();
        ours.dedup();
        answer == true_answer
            && (lacks_last || self.printer.when == When::Moves { idle_too: true } && theirs == ours)
    }

    /// Whether the log is ambiguous: another program, on any schedule and with one fault or none,
    /// prints the very same boards and answer, and `found` is right for that program. Nothing else
    /// excuses a miss.
    fn has_twin_with(&self, found: &Comparison, faults: &[FaultRef]) -> bool {
        let content = self.content();
        self.printer
            .on_every_schedule(self.case.puzzle())
            .any(|printer| {
                let twin = |faults: &[FaultRef]| {
                    Some(Played::new(self.case, &printer, faults))
                        .filter(|it| it.content() == content)
                };
                let mut twins = faults.iter().filter_map(|&fault| twin(&[fault]));
                match found.verdict {
                    Verdict::Same => twin(&[]).is_some() || self.could_be_right(),
                    Verdict::Differs => twins.any(|twin| twin.first_wrong() == place_of(found)),
                    Verdict::RunsOn => twins.any(|twin| twin.length() == Some(Ordering::Greater)),
                    Verdict::StopsEarly => twins.any(|twin| twin.length() == Some(Ordering::Less)),
                    Verdict::WrongAnswer => false,
                }
            })
    }
}

fn place_of(found: &Comparison) -> Option<Place> {
    let difference = found
        .difference
        .as_ref()
        .filter(|_| found.verdict == Verdict::Differs)?;
    Some((difference.turn, found.focus().differing().collect()))
}

/// Tries games until a fault first shows in one of those turns, and checks what is made of its log.
fn check_fault(seed: u64, turns: impl RangeBounds<u32>) -> Result<(), TestCaseError> {
    let random = &mut Random::new(seed);
    loop {
        let case = random_case(random);
        let (printer, fault) = (
            Printer::new(case.puzzle(), random),
            random.pick(&case.puzzle().catalogue().faults),
        );
        // Where the players take turns wave by wave there is no move to print after.
        if fault.downcast() == Some(Fault::WavesInterleaved)
            && matches!(printer.when, When::Moves { .. })
        {
            continue;
        }
        let played = Played::new(&case, &printer, &[fault]);
        let Some(expected) = played
            .first_wrong()
            .filter(|(turn, _)| turns.contains(turn))
        else {
            continue;
        };
        let log = printer.log(&case, &played.game, random);
        let context = format!("{fault:?} {printer:?}\nexpected {expected:?}\n{case}\n{log}");
        let Ok(found) = compare(&case, &log) else {
            return Err(TestCaseError::fail(format!("no board: {context}")));
        };
        let all = &case.puzzle().catalogue().faults;
        if place_of(&found) == Some(expected) {
            let is_named = fault
                .mistake
                .is_none_or(|mistake| found.mistakes.contains(&mistake));
            let others: Vec<FaultRef> = all
                .iter()
                .copied()
                .filter(|other| other.mistake != fault.mistake)
                .collect();
            let is_excused =
                || printer.when == When::OnlyAtEnd && played.has_twin_with(&found, &others);
            prop_assert!(
                is_named || is_excused(),
                "named {:?}: {}",
                found.mistakes,
                context
            );
        } else {
            prop_assert!(
                played.has_twin_with(&found, all),
                "{:?} {:?} {:?}: {}",
                found.verdict,
                found.schedule,
                place_of(&found),
                context
            );
        }
        return Ok(());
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
        let case = random_case(random);
        let printer = Printer::new(case.puzzle(), random);
        let game = printer.boards(&case, &[]);
        prop_assume!(game.0.len() > 1);
        let log = printer.log(&case, &game, random);
        prop_assert_eq!(compare(&case, &log).map(|found| found.verdict), Ok(Verdict::Same), "{}\n{}", case, log);
    }

    #[test]
    fn a_fault_in_the_first_turn_gives_its_turn_cells_and_name(seed: u64) {
        check_fault(seed, ..=1)?;
    }

    #[test]
    fn a_later_fault_gives_its_turn_cells_and_name(seed: u64) {
        check_fault(seed, 2..)?;
    }

    #[test]
    fn any_text_is_read_without_a_panic(seed: u64, log in r"([-0-9]{1,12}|[ \n\[\](),:.#'\x1b가x]|\n1 2\n){0,200}") {
        let random = &mut Random::new(seed);
        let (rows, cols) = (random.count(1..=2), random.count(1..=2));
        let turret = CaseRef::new(turret::TurretCase::new(&vec![vec![7; cols]; rows], 2).unwrap());
        let land = CaseRef::new(expansion::ExpansionCase::new(&[&"1."[..cols], &".."[..cols]][..rows], &[1]).unwrap());
        for case in [turret, land] {
            if let Ok(found) = compare(&case, &log) {
                let text = crate::compare::report::text(&found, crate::report::Page::new(crate::locale::Locale::KOREAN, 40));
                prop_assert_eq!(text.contains('✓'), found.verdict == Verdict::Same);
            }
        }
    }
}
