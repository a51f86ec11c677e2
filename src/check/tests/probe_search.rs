//! Finds the stored probes by hill climbing in the model. Run it after changing the model:
//! `cargo test --release --lib write_probes -- --ignored`

use std::collections::HashSet;
use std::fmt::Write;
use std::sync::LazyLock;

use super::BOTH;
use crate::check::probes::varied;
use crate::grid::{Cell, Grid, Size};
use crate::puzzles::expansion::{self, ExpansionCase, Land};
use crate::puzzles::mistakes::{FaultRef, RuleRef};
use crate::puzzles::turret::mistakes::fault::{Alone, Side};
use crate::puzzles::turret::mistakes::{Fault, Rule};
use crate::puzzles::turret::{Engine, TurretCase};
use crate::puzzles::{CaseRef, PuzzleRef, READABLE_CELLS};
use crate::random::Random;
use crate::samples::{EXPANSION, fault};

pub(super) const CASES_PER_FAULT: usize = 4;

/// A case on which these change anything would crash or hang a program that was being asked about
/// something else.
pub(super) fn traps() -> &'static [FaultRef] {
    static TRAPS: LazyLock<[FaultRef; 3]> = LazyLock::new(|| {
        [
            fault(Fault::NoStop(Alone::Crashes)),
            fault(Fault::MinimumStartsAt5000),
            fault(expansion::mistakes::Fault::WaitsForFullBoard),
        ]
    });
    &*TRAPS
}

pub(super) fn shows(case: &CaseRef, fault: FaultRef) -> bool {
    let prediction = case.predict(&[fault]);
    prediction != case.predict(&[]) && (prediction.answer().is_some() || traps().contains(&fault))
}

pub(super) fn is_square(case: &CaseRef) -> bool {
    case.size().rows == case.size().cols
}

/// The look-alikes that a stored probe must tell from a fault. The laser has its reserve for that.
pub(super) fn close_rivals(fault: FaultRef) -> impl Iterator<Item = FaultRef> {
    let look_alikes = fault.fault.look_alikes().iter().copied();
    look_alikes.filter(|other| other.rule != Rule::Laser.to_ref())
}

fn judged(case: CaseRef) -> Option<CaseRef> {
    case.unjudged().is_none().then_some(case)
}

/// The search for one board. `style` keeps a fault's boards unlike each other.
struct Search<'a> {
    puzzle: PuzzleRef,
    target: FaultRef,
    style: usize,
    /// A fault that must give another answer than the target.
    rival: Option<FaultRef>,
    others: &'a [FaultRef],
    taken: &'a HashSet<CaseRef>,
}

impl Search<'_> {
    fn start(&self, random: &mut Random) -> Option<CaseRef> {
        if self.puzzle == EXPANSION {
            let size = Size::new(random.count(1..=5), random.count(1..=6));
            let (players, walls, fastest) = (
                random.count(1..=4),
                random.pick(&[0, 20, 40]),
                random.pick(&[3, 5, 20]),
            );
            let land = |_| match random.range(1..=100) {
                roll if roll <= walls => Land::Wall,
                85.. => Land::Castle(random.count(1..=players) as u8),
                _ => Land::Empty,
            };
            let board = Grid::from_fn(size, land);
            let speeds: Vec<_> = (0..players).map(|_| random.range(1..=fastest)).collect();
            return judged(CaseRef::new(
                ExpansionCase::from_grid(&board, &speeds).ok()?,
            ));
        }
        let is_roomy = self.style == 3 || random.chance(5);
        let size = match self.target.downcast() {
            Some(Fault::WrongSide(Side::WrapRows(_))) => Size::new(5, 4),
            Some(Fault::WrongSide(_)) => Size::new(4, 5),
            _ if is_roomy => Size::new(5, 5),
            _ => Size::new(4, 4),
        };
        let low = if self.target.rule == RuleRef::LIMITS {
            4998
        } else {
            random.pick(&[1, 10, 30])
        };
        let palette: Vec<u64> = (0..random.count(2..=8))
            .map(|_| (low + random.range(0..=60)).min(5000))
            .collect();
        let mut powers = Grid::filled(size, 0);
        for _ in 0..random.count(2..=12) {
            powers[Cell::new(
                random.count(0..=size.rows - 1),
                random.count(0..=size.cols - 1),
            )] = random.pick(&palette) as u32;
        }
        let turns = random.range(1..=5) as u32;
        judged(CaseRef::new(TurretCase::from_grid(powers, turns).ok()?))
    }

    fn has_style(&self, case: &CaseRef) -> bool {
        let Size { rows, cols } = case.size();
        let third = case.third_number();
        match (self.puzzle == EXPANSION, self.style) {
            (true, 1) => is_square(case) && rows >= 3,
            (true, 2) => third >= 3,
            (true, 3) => rows > cols && cols > 1 && third >= 2,
            (false, 1 | 3) if self.target.rule == Rule::Stop.to_ref() => third >= 3,
            (false, _) if self.target.rule == RuleRef::LIMITS => is_high(case),
            _ => true,
        }
    }

    /// Lower is better. Gives nothing for a board that is of no use, or costs more than `most`.
    fn cost(&self, case: &CaseRef, most: u64) -> Option<u64> {
        let (area, turns, [standing, sum]) = case.complexity();
        let (area, turns) = (area as u64, turns as u64);
        let usable = area <= READABLE_CELLS as u64 && turns <= 8 && !self.taken.contains(case);
        if !usable || !shows(case, self.target) || !self.has_style(case) {
            return None;
        }
        let (right, wrong, rule) = (
            case.predict(&[]),
            case.predict(&[self.target]),
            self.target.rule,
        );
        let springs = |&trap: &FaultRef| trap.rule != rule && case.predict(&[trap]) != right;
        if traps().iter().any(springs)
            || self
                .rival
                .is_some_and(|rival| case.predict(&[rival]) == wrong)
        {
            return None;
        }
        let mut cost = 4 * area + 25 * turns + 10 * standing + sum / standing / 20;
        let (mut rules, mut families) = (HashSet::from([rule]), HashSet::new());
        for &other in self.others {
            let family = (other.fault.variant(), other.mistake, other.rule);
            if other == self.target
                || (other.rule == Rule::Shape.to_ref()
                    && (is_square(case) || rule == Rule::Shape.to_ref()))
            {
                continue;
            }
            let prediction = case.predict(&[other]);
            if prediction == right
                || (other.mistake.is_some() && other.mistake == self.target.mistake)
            {
                continue;
            }
            cost += u64::from(rules.insert(other.rule)) * 150;
            cost += u64::from(families.insert((family, false)))
                * if other.rule == rule { 15 } else { 40 };
            cost += u64::from(prediction == wrong && families.insert((family, true))) * 60;
            if cost > most {
                return None;
            }
        }
        (cost <= most).then_some(cost)
    }

    fn best(&self, random: &mut Random) -> Option<(u64, CaseRef)> {
        let climb = |_| {
            let mut starts = (0..400_000).filter_map(|_| self.start(random));
            let mut best = starts.find_map(|case| Some((self.cost(&case, u64::MAX)?, case)))?;
            for _ in 0..1200 {
                let next = varied(best.1.clone(), random)
                    .and_then(|case| Some((self.cost(&case, best.0)?, case)));
                best = next.unwrap_or(best);
            }
            Some(best)
        };
        (0..2).filter_map(climb).min_by_key(|(cost, _)| *cost)
    }
}

/// Whether a turn begins with every turret above 5001.
fn is_high(case: &CaseRef) -> bool {
    let Some(case) = case.downcast() else {
        return false;
    };
    let mut engine = Engine::new(case);
    std::iter::from_fn(|| engine.step()).any(|turn| turn.boost.before > 5001)
}

fn search(puzzle: PuzzleRef) -> String {
    let mut random = Random::new(1);
    let alike =
        |a: FaultRef, b: FaultRef| a.fault.variant() == b.fault.variant() && a.mistake == b.mistake;
    let is_one_of_many = |fault| {
        puzzle
            .catalogue()
            .probed()
            .filter(|&other| alike(fault, other))
            .count()
            > 8
    };
    let others = puzzle
        .catalogue()
        .probed()
        .enumerate()
        .filter(|&(index, fault)| !is_one_of_many(fault) || index % 3 == 0);
    let others: Vec<FaultRef> = others.map(|(_, fault)| fault).collect();
    let (mut found, mut taken) = (Vec::<(RuleRef, u64, CaseRef)>::new(), HashSet::new());
    for target in puzzle.catalogue().probed() {
        let shown = found
            .iter()
            .filter(|(rule, _, case)| *rule == target.rule && shows(case, target))
            .count();
        for style in if is_one_of_many(target) { shown } else { 0 }..CASES_PER_FAULT {
            let best = |style| {
                Search {
                    puzzle,
                    target,
                    style,
                    rival: None,
                    others: &others,
                    taken: &taken,
                }
                .best(&mut random)
            };
            let Some((cost, case)) = [style, 0].into_iter().find_map(best) else {
                break;
            };
            taken.insert(case.clone());
            found.push((target.rule, cost, case));
        }
    }
    for target in puzzle
        .catalogue()
        .probed()
        .filter(|target| target.mistake.is_some() && !traps().contains(target))
    {
        for rival in puzzle
            .catalogue()
            .probed()
            .chain(close_rivals(target))
            .filter(|rival| rival.mistake != target.mistake)
        {
            let separates = |(rule, _, case): &(RuleRef, u64, CaseRef)| {
                [target.rule, rival.rule].contains(rule)
                    && case.predict(&[target]) != case.predict(&[rival])
            };
            if !found.iter().any(separates) {
                let search = Search {
                    puzzle,
                    target,
                    style: 0,
                    rival: Some(rival),
                    others: &others,
                    taken: &taken,
                };
                found.extend(
                    search
                        .best(&mut random)
                        .map(|(cost, case)| (target.rule, cost, case)),
                );
            }
        }
    }
    let rules = &puzzle.catalogue().rules;
    found.sort_by_key(|&(rule, cost, _)| (rules.iter().position(|&it| it == rule), cost));

    written(puzzle, found)
}

/// Marks enough probes for the opening to show every fault once, and every mistake twice.
fn written(puzzle: PuzzleRef, found: Vec<(RuleRef, u64, CaseRef)>) -> String {
    let (mut text, mut shown, mut named) = (String::new(), HashSet::new(), Vec::new());
    for (rule, _, case) in found {
        let here: Vec<FaultRef> = puzzle
            .catalogue()
            .probed()
            .filter(|&fault| fault.rule == rule && shows(&case, fault))
            .collect();
        let mistakes: HashSet<_> = here.iter().filter_map(|fault| fault.mistake).collect();
        let opening = here.iter().any(|fault| !shown.contains(fault))
            || mistakes
                .iter()
                .any(|mistake| named.iter().filter(|&named| named == mistake).count() < 2);
        if opening {
            shown.extend(here);
            named.extend(mistakes);
        }
        let board = case.to_string().trim_end().replace('\n', "/");
        writeln!(
            text,
            "{}{}: {board}",
            rule.0,
            if opening { "*" } else { "" }
        )
        .unwrap();
    }
    text
}

#[test]
#[ignore = "rewrites the probes in assets"]
fn write_probes() {
    for puzzle in BOTH.into_iter().rev() {
        let path = format!(
            "{}/assets/{}/probes.txt",
            env!("CARGO_MANIFEST_DIR"),
            puzzle.id()
        );
        std::fs::write(path, search(puzzle)).unwrap();
    }
}
