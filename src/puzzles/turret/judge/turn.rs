//! The turn that is being judged: the program's boards and writes, and the ways to report on them.

use itertools::Itertools;

use super::super::mistakes::Rule;
use super::super::{Candidate, Phase, TurretCase};
use crate::grid::{Cell, Grid};
use crate::puzzles::Moment;
use crate::puzzles::judge::{
    Finding, JudgedWrite, LookAlike, Origin, Play, Verdict, Weight, Write,
};
use crate::view::{Message, msg};

pub(super) struct Turn<'a> {
    pub(super) case: &'a TurretCase,
    pub(super) play: &'a Play<'a>,
    pub(super) verdict: Verdict,
    pub(super) number: u32,
    /// Where this turn's writes begin in the verdict.
    first_write: usize,
    /// The program's board as the turn began and as it ended. A broken turret may be below 0.
    pub(super) before: Grid<i64>,
    pub(super) after: Grid<i64>,
    /// As the turn began. Its own attacker is added only when the next one does.
    last_attacks: Grid<u32>,
    pub(super) attacker: Option<Cell>,
    /// A victim has taken more damage than it had power. One that ends on 0 exactly does not
    /// show how the program breaks it.
    pub(super) has_overkilled: bool,
    /// The weapons of the earlier turns.
    pub(super) weapons: Vec<Rule>,
    /// The lines that dealt the half damage of a right laser.
    pub(super) laser_lines: Vec<Origin>,
}

impl<'a> Turn<'a> {
    /// Turn 0, in which nothing happens.
    pub(super) fn new(case: &'a TurretCase, play: &'a Play, verdict: Verdict) -> Self {
        Self {
            case,
            play,
            number: 0,
            first_write: 0,
            before: verdict.start.clone(),
            after: verdict.start.clone(),
            last_attacks: Grid::filled(case.size(), 0),
            attacker: None,
            has_overkilled: false,
            weapons: Vec::new(),
            laser_lines: Vec::new(),
            verdict,
        }
    }

    /// Goes on to the next turn, in which the program made these writes.
    pub(super) fn advance(&mut self, writes: Vec<Write>) {
        if let Some(attacker) = self.attacker.take() {
            self.last_attacks[attacker] = self.number;
        }
        self.number += 1;
        self.first_write = self.verdict.writes.len();
        self.before.clone_from(&self.after);
        for write in writes {
            self.after[write.cell] = write.after;
            self.verdict.writes.push(JudgedWrite {
                moment: self.moment(phase(&write)),
                write,
                is_right: None,
            });
        }
    }

    /// Whether an earlier turn did not leave the board that the rules give.
    pub(super) fn has_gone_wrong(&self) -> bool {
        self.verdict.is_wrong_before(self.number)
    }

    /// Whether an earlier write to the cell may have been wrong, or was made after it broke.
    fn is_spoiled(&self, cell: Cell) -> bool {
        let mut earlier = self.verdict.writes[..self.first_write].iter();
        earlier.any(
            |JudgedWrite {
                 write, is_right, ..
             }| {
                write.cell == cell && (*is_right != Some(true) || write.before <= 0)
            },
        )
    }

    /// The live turrets as the turn began, weakest first.
    pub(super) fn candidates(&self) -> Vec<Candidate> {
        let live = self.cells().filter(|&cell| self.before[cell] > 0);
        let candidate = |cell| Candidate {
            cell,
            power: self.before[cell] as u32,
            last_attack: self.last_attacks[cell],
        };
        live.map(candidate).sorted().collect()
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.case.size().cells()
    }

    pub(super) fn boost(&self) -> i64 {
        (self.case.size().rows + self.case.size().cols) as i64
    }

    pub(super) fn writes(&self) -> impl Iterator<Item = &Write> {
        let judged = &self.verdict.writes[self.first_write..];
        judged.iter().map(|judged| &judged.write)
    }

    /// The writes of the turns before this one.
    pub(super) fn earlier(&self) -> impl DoubleEndedIterator<Item = &Write> {
        let judged = &self.verdict.writes[..self.first_write];
        judged.iter().map(|judged| &judged.write)
    }

    pub(super) fn writes_to(&self, cell: Cell) -> impl Iterator<Item = &Write> {
        self.writes().filter(move |write| write.cell == cell)
    }

    pub(super) fn boost_of(&self, cell: Cell) -> Option<Write> {
        let is_boost = |write: &&Write| write.after - write.before == self.boost();
        self.writes_to(cell).find(is_boost).cloned()
    }

    /// Whether a line works nothing out: its text says so, it stores both the boost and a hit, or it
    /// clears turrets that are then filled in again.
    fn only_copies(&self, origin: &Origin) -> bool {
        let changes = self.writes().filter(|write| write.origin == *origin);
        let changes = changes.map(|it| it.after - it.before).collect_vec();
        let is_cleared = |write: &&Write| {
            (write.pass, &write.origin) == (self.number, origin)
                && write.before > 0
                && write.after <= 0
                && self.after[write.cell] > 1
        };
        origin.only_copies
            || changes.contains(&self.boost()) && changes.iter().any(|&change| change < -1)
            || self.play.writes.iter().filter(is_cleared).count() > 1
    }

    /// Whether the cell was written to in this turn and kept its power. A line that goes over the whole
    /// board, and so writes to the attacker too, does not count.
    pub(super) fn is_hit_for_nothing(&self, cell: Cell, attacker: Cell) -> bool {
        let in_turn = || self.play.writes.iter().filter(|it| it.pass == self.number);
        let mut idle = in_turn().filter(|it| it.cell == cell && it.before == it.after);
        idle.any(|idle| !in_turn().any(|it| it.cell == attacker && it.origin == idle.origin))
    }

    /// Whether a cell ends the turn with a power that is not a whole number.
    pub(super) fn has_fraction(&self, cell: Cell) -> bool {
        self.writes_to(cell).last().is_some_and(|it| it.is_fraction)
    }

    /// What a cell gained by ones above 0. A program may repair everyone, and then take some
    /// repairs back.
    pub(super) fn repairs(&self, cell: Cell) -> i64 {
        let gain = |write: &Write| write.after.max(0) - write.before.max(0);
        let is_repair = |write: &&Write| phase(write) == Phase::Repair;
        let repairs = self.writes_to(cell).filter(is_repair);
        repairs.map(gain).sum::<i64>().max(0)
    }

    /// Whether the program left the cell out of its repairs without hitting it, as it does with the
    /// turret that it has aimed at.
    pub(super) fn is_only_marked(&self, cell: Cell) -> bool {
        self.after[cell] == self.before[cell] && self.cells().any(|other| self.repairs(other) > 0)
    }

    /// A cell's power at the end of the turn, without its repairs.
    pub(super) fn left(&self, cell: Cell) -> i64 {
        self.after[cell].max(0) - self.repairs(cell)
    }

    /// Whether a cell ends as it would after that much damage, with or without its repairs.
    pub(super) fn lost(&self, cell: Cell, damage: i64) -> bool {
        let right = (self.before[cell] - damage).max(0);
        self.after[cell].max(0) == right || self.left(cell) == right
    }

    /// Whether this turn only took back the 1 that the cell had last gained.
    pub(super) fn lost_its_repair(&self, cell: Cell) -> bool {
        let mut earlier = self.earlier();
        let was_repaired = |write: &Write| write.before > 0 && write.after == write.before + 1;
        self.after[cell] == self.before[cell] - 1
            && earlier
                .rfind(|it| it.cell == cell)
                .is_some_and(was_repaired)
    }

    /// Whether the cell was boosted or hit in an earlier turn, and so may still bear a mark.
    pub(super) fn has_taken_part(&self, cell: Cell) -> bool {
        self.earlier()
            .any(|write| write.cell == cell && phase(write) != Phase::Repair)
    }

    /// Whether the program has ever brought the cell back from 0 or less.
    pub(super) fn was_revived(&self, cell: Cell) -> bool {
        let mut writes = self.verdict.writes.iter().map(|judged| &judged.write);
        writes.any(|write| write.cell == cell && write.before <= 0 && write.after > 0)
    }

    /// Whether a program that takes the shorter side for both would miss the cell.
    pub(super) fn is_outside(&self, cell: Cell) -> bool {
        cell.row.max(cell.col) >= self.case.size().rows.min(self.case.size().cols)
    }

    pub(super) fn moment(&self, phase: Phase) -> Moment {
        Moment::after(self.number, phase as u8 + 1)
    }

    /// Reports a rule as broken by the phase's writes to these cells, or by the lack of them.
    pub(super) fn blame(&mut self, rule: Rule, phase: Phase, cells: &[Cell], did: &Message) {
        self.blame_at(rule, phase, cells, did, None);
    }

    /// As `blame`, for a sentence that tells of one write.
    pub(super) fn blame_at(
        &mut self,
        rule: Rule,
        phase: Phase,
        cells: &[Cell],
        did: &Message,
        told: Option<Write>,
    ) {
        let (turn, moment) = (self.number, self.moment(phase));
        // A sentence says what a cell was left with, so its line is that of the cell's last write.
        let mut shown: Option<Write> = None;
        for judged in &mut self.verdict.writes[self.first_write..] {
            if judged.moment == moment && cells.contains(&judged.write.cell) {
                judged.is_right = Some(false);
                if shown.as_ref().is_none_or(|it| it.cell == judged.write.cell) {
                    shown = Some(judged.write.clone());
                }
            }
        }
        let step = self.verdict.writes[self.first_write..].iter().rev();
        let mut step = step.filter(|judged| judged.moment == moment && !cells.is_empty());
        let shown = told.or(shown);
        // A write that was never made has no line. The nearest that was made may well be right.
        let is_missing = shown.is_none();
        let shown = shown.or_else(|| Some(step.next()?.write.clone()));
        let origin = shown.map(|write| write.origin);
        let is_copy = origin.as_ref().is_some_and(|it| self.only_copies(it));
        let sentence = match origin.as_ref().map(|origin| self.play.place(origin)) {
            Some(place) if is_missing => msg!("seen-in-turn-after", turn, place, did),
            Some(place) if is_copy => msg!("seen-in-turn-copied", turn, place, did),
            Some(place) => msg!("seen-in-turn-at", turn, place, did),
            None => msg!("seen-in-turn", turn, did),
        };
        // Ties, marks and counts carry over from turn to turn, so one turn anew cannot show them.
        let is_secondhand = match rule {
            // The other weapon may have spoiled a second board, and left this one right.
            Rule::Laser | Rule::Bomb => {
                self.has_gone_wrong() || self.weapons.iter().any(|&other| other != rule)
            }
            // A turret at 0 can be shown again in a new game, and one below 0 cannot.
            Rule::Broken => {
                let is_doubtful = |&cell: &Cell| self.is_spoiled(cell) || self.before[cell] == 0;
                self.has_gone_wrong() && cells.iter().any(is_doubtful)
            }
            _ => false,
        };
        self.verdict.broken.push(Finding {
            rule: rule.to_ref(),
            or_rule: None,
            turn,
            moment,
            cells: cells.to_vec(),
            origin,
            sentence,
            headline: msg!("headline-turn", turn, did = did.key()),
            right_choice: None,
            is_vague: false,
            weight: if is_secondhand {
                Weight::Secondhand
            } else {
                Weight::Firm
            },
        });
    }

    /// Gives the latest finding a line that made no write, and the cells that it is about.
    pub(super) fn place_at(&mut self, origin: Origin, cells: &[Cell]) {
        if let Some(finding) = self.verdict.broken.last_mut() {
            (finding.origin, finding.cells) = (Some(origin), cells.to_vec());
        }
    }

    /// Says whether using N for M could explain the latest finding too.
    pub(super) fn doubt(&mut self, could_be_shape: bool) {
        if let Some(finding) = self.verdict.broken.last_mut() {
            let is_oblong = self.case.size().rows != self.case.size().cols;
            finding.or_rule = (could_be_shape && is_oblong).then_some(Rule::Shape.to_ref());
        }
    }

    /// Says whether several explanations fit the latest finding.
    pub(super) fn set_vague(&mut self, is_vague: bool) {
        if let Some(finding) = self.verdict.broken.last_mut() {
            finding.is_vague = is_vague;
        }
    }

    /// Says that another fault would give the latest finding too.
    pub(super) fn unless(&mut self, fault: LookAlike) {
        self.weaken(Weight::Unless(fault));
    }

    /// Says that a fault in this other rule would give the latest finding too.
    pub(super) fn unless_broken(&mut self, rule: Rule) {
        self.weaken(Weight::After(rule.to_ref(), None));
        self.set_vague(true);
    }

    fn weaken(&mut self, weight: Weight) {
        let latest = self.verdict.broken.last_mut();
        if let Some(finding) = latest.filter(|finding| finding.weight == Weight::Firm) {
            finding.weight = weight;
        }
    }

    pub(super) fn suspect(&mut self, rules: &[Rule]) {
        let rules = rules.iter().map(|rule| rule.to_ref());
        self.verdict.suspected.extend(rules);
    }

    /// Whether a number that does not follow from the board surely breaks the rule. After a wrong
    /// turn it need not: the program may keep a second copy of its powers that the fault missed.
    pub(super) fn trusts_numbers(&mut self, rule: Rule) -> bool {
        if self.has_gone_wrong() {
            self.suspect(&[rule]);
        }
        !self.has_gone_wrong()
    }

    pub(super) fn obey(&mut self, rule: Rule, is_tested: bool) {
        let obeyed = is_tested.then_some((self.number, rule.to_ref()));
        self.verdict.obeyed.extend(obeyed);
    }

    pub(super) fn is_approved(&self, step: Phase) -> bool {
        let mut judged = self.verdict.writes[self.first_write..].iter();
        judged.all(|it| phase(&it.write) != step || it.is_right == Some(true))
    }

    /// Where a cell was first hit in this turn.
    pub(super) fn hit_on(&self, cell: Cell) -> Option<&Write> {
        self.writes_to(cell).find(|it| it.after < it.before)
    }

    /// Marks the writes of these phases as right, unless they are blamed.
    pub(super) fn approve(&mut self, phases: &[Phase]) {
        for judged in &mut self.verdict.writes[self.first_write..] {
            if phases.contains(&phase(&judged.write)) {
                judged.is_right.get_or_insert(true);
            }
        }
    }
}

/// The part of a turn that a write looks like.
pub(super) fn phase(write: &Write) -> Phase {
    match write.after - write.before {
        1 => Phase::Repair,
        -1 if write.after > 0 => Phase::Repair,
        _ if write.before <= 0 && matches!(write.after, -1 | 0) => Phase::Broken,
        ..=0 => Phase::Attack,
        _ => Phase::Attacker,
    }
}
