//! Finds the stored probes by hill climbing in the model. Run it after changing the model:
//! `cargo test --release --lib write_probes -- --ignored`

use std::collections::HashSet;
use std::fmt::Write;
use std::mem::discriminant;

use super::targets;
use super::vary::varied;
use crate::check::boards::{MOST_DRAWN, bulk, is_square, lands, turrets};
use crate::grid::{Cell, Grid, Size};
use crate::mistakes::turret::{Alone, Side};
use crate::mistakes::{Ending, Fault, Rule, play};
use crate::puzzle::{Kind, Puzzle};
use crate::puzzles::expansion::Land;
use crate::random::Random;

pub(super) const BOARDS_A_FAULT: usize = 4;

/// A board on which these change anything would crash or hang a program that was being asked about something else.
pub(super) const TRAPS: [Fault; 3] = [
    Fault::NoStop(Alone::Crashes),
    Fault::MinimumStartsAt5000,
    Fault::WaitsForFullBoard,
];

pub(super) fn shows(puzzle: &Puzzle, fault: Fault) -> bool {
    let ending = play(puzzle, &[fault]);
    ending != play(puzzle, &[]) && (matches!(ending, Ending::Prints(_)) || TRAPS.contains(&fault))
}

/// The search for one board. `style` keeps a fault's boards unlike each other.
struct Search<'a> {
    kind: Kind,
    target: Fault,
    style: usize,
    /// A fault that must give another answer than the target.
    rival: Option<Fault>,
    others: &'a [Fault],
    taken: &'a HashSet<Puzzle>,
}

impl Search<'_> {
    fn start(&self, random: &mut Random) -> Option<Puzzle> {
        if self.kind == Kind::Expansion {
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
            return lands(
                &board,
                &(0..players)
                    .map(|_| random.range(1..=fastest))
                    .collect::<Vec<_>>(),
            );
        }
        let is_roomy = self.style == 3 || random.chance(5);
        let size = match self.target {
            Fault::WrongSide(Side::WrapRows(_)) => Size::new(5, 4),
            Fault::WrongSide(_) => Size::new(4, 5),
            _ if is_roomy => Size::new(5, 5),
            _ => Size::new(4, 4),
        };
        let low = if self.target.rule() == Rule::Limits {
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
        turrets(powers, random.range(1..=5) as u32)
    }

    fn has_style(&self, puzzle: &Puzzle) -> bool {
        let Size { rows, cols } = puzzle.size();
        match (puzzle, self.style) {
            (Puzzle::Expansion(_), 1) => is_square(puzzle) && rows >= 3,
            (Puzzle::Expansion(puzzle), 2) => puzzle.speeds().len() >= 3,
            (Puzzle::Expansion(puzzle), 3) => rows > cols && cols > 1 && puzzle.speeds().len() >= 2,
            (Puzzle::Turret(puzzle), 1 | 3) if self.target.rule() == Rule::Stop => {
                puzzle.turns() >= 3
            }
            (Puzzle::Turret(_), _) if self.target.rule() == Rule::Limits => is_high(puzzle),
            _ => true,
        }
    }

    /// Lower is better. Gives nothing for a board that is of no use, or costs more than `most`.
    fn cost(&self, puzzle: &Puzzle, most: u64) -> Option<u64> {
        let [area, turns, standing, sum] = bulk(puzzle);
        let usable = area <= MOST_DRAWN as u64 && turns <= 8 && !self.taken.contains(puzzle);
        if !usable || !shows(puzzle, self.target) || !self.has_style(puzzle) {
            return None;
        }
        let (right, wrong, rule) = (
            play(puzzle, &[]),
            play(puzzle, &[self.target]),
            self.target.rule(),
        );
        let springs = |&trap: &Fault| trap.rule() != rule && play(puzzle, &[trap]) != right;
        if TRAPS.iter().any(springs)
            || self
                .rival
                .is_some_and(|rival| play(puzzle, &[rival]) == wrong)
        {
            return None;
        }
        let mut cost = 4 * area + 25 * turns + 10 * standing + sum / standing / 20;
        let (mut rules, mut families) = (HashSet::from([rule]), HashSet::new());
        for &other in self.others {
            let family = (discriminant(&other), other.mistake(), other.rule());
            if other == self.target
                || (other.rule() == Rule::Shape && (is_square(puzzle) || rule == Rule::Shape))
            {
                continue;
            }
            let ending = play(puzzle, &[other]);
            if ending == right
                || (other.mistake().is_some() && other.mistake() == self.target.mistake())
            {
                continue;
            }
            cost += u64::from(rules.insert(other.rule())) * 150;
            cost += u64::from(families.insert((family, false)))
                * if other.rule() == rule { 15 } else { 40 };
            cost += u64::from(ending == wrong && families.insert((family, true))) * 60;
            if cost > most {
                return None;
            }
        }
        (cost <= most).then_some(cost)
    }

    fn best(&self, random: &mut Random) -> Option<(u64, Puzzle)> {
        let climb = |_| {
            let mut starts = (0..400_000).filter_map(|_| self.start(random));
            let mut best =
                starts.find_map(|puzzle| Some((self.cost(&puzzle, u64::MAX)?, puzzle)))?;
            for _ in 0..1200 {
                let next = varied(&best.1, random)
                    .and_then(|puzzle| Some((self.cost(&puzzle, best.0)?, puzzle)));
                best = next.unwrap_or(best);
            }
            Some(best)
        };
        (0..2).filter_map(climb).min_by_key(|(cost, _)| *cost)
    }
}

/// Whether a turn begins with every turret above 5001.
fn is_high(puzzle: &Puzzle) -> bool {
    let Puzzle::Turret(puzzle) = puzzle else {
        return false;
    };
    let mut engine = crate::puzzles::turret::Engine::new(puzzle);
    std::iter::from_fn(|| engine.step()).any(|turn| turn.boost.before > 5001)
}

fn search(kind: Kind) -> String {
    let mut random = Random::new(1);
    let alike =
        |a: Fault, b: Fault| discriminant(&a) == discriminant(&b) && a.mistake() == b.mistake();
    let is_one_of_many = |fault| targets(kind).filter(|&other| alike(fault, other)).count() > 8;
    let others = targets(kind)
        .enumerate()
        .filter(|&(index, fault)| !is_one_of_many(fault) || index % 3 == 0);
    let others: Vec<Fault> = others.map(|(_, fault)| fault).collect();
    let (mut found, mut taken) = (Vec::<(Rule, u64, Puzzle)>::new(), HashSet::new());
    for target in targets(kind) {
        let shown = found
            .iter()
            .filter(|(rule, _, puzzle)| *rule == target.rule() && shows(puzzle, target))
            .count();
        for style in if is_one_of_many(target) { shown } else { 0 }..BOARDS_A_FAULT {
            let best = |style| {
                Search {
                    kind,
                    target,
                    style,
                    rival: None,
                    others: &others,
                    taken: &taken,
                }
                .best(&mut random)
            };
            let Some((cost, puzzle)) = [style, 0].into_iter().find_map(best) else {
                break;
            };
            taken.insert(puzzle.clone());
            found.push((target.rule(), cost, puzzle));
        }
    }
    for target in
        targets(kind).filter(|target| target.mistake().is_some() && !TRAPS.contains(target))
    {
        for rival in targets(kind).filter(|rival| rival.mistake() != target.mistake()) {
            let separates = |(rule, _, puzzle): &(Rule, u64, Puzzle)| {
                [target.rule(), rival.rule()].contains(rule)
                    && play(puzzle, &[target]) != play(puzzle, &[rival])
            };
            if !found.iter().any(separates) {
                let search = Search {
                    kind,
                    target,
                    style: 0,
                    rival: Some(rival),
                    others: &others,
                    taken: &taken,
                };
                found.extend(
                    search
                        .best(&mut random)
                        .map(|(cost, puzzle)| (target.rule(), cost, puzzle)),
                );
            }
        }
    }
    found.sort_by_key(|&(rule, cost, _)| (rule, cost));

    // The opening shows every fault once, and every mistake twice.
    let (mut text, mut shown, mut named) = (String::new(), HashSet::new(), Vec::new());
    for (rule, _, puzzle) in found {
        let here: Vec<Fault> = targets(kind)
            .filter(|&fault| fault.rule() == rule && shows(&puzzle, fault))
            .collect();
        let mistakes: HashSet<_> = here.iter().filter_map(|fault| fault.mistake()).collect();
        let opening = here.iter().any(|fault| !shown.contains(fault))
            || mistakes
                .iter()
                .any(|mistake| named.iter().filter(|&named| named == mistake).count() < 2);
        if opening {
            shown.extend(here);
            named.extend(mistakes);
        }
        let board = puzzle.to_string().trim_end().replace('\n', "/");
        writeln!(
            text,
            "{}{}: {board}",
            rule.id(),
            if opening { "*" } else { "" }
        )
        .unwrap();
    }
    text
}

#[test]
#[ignore = "rewrites the probes in assets"]
fn write_probes() {
    for kind in Kind::ALL.into_iter().rev() {
        let path = format!(
            "{}/assets/{}/probes.txt",
            env!("CARGO_MANIFEST_DIR"),
            kind.id()
        );
        std::fs::write(path, search(kind)).unwrap();
    }
}
