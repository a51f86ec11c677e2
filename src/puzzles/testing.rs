//! What a puzzle gives `check` to test a program with: cases to run, and a catalogue of mistakes.

use super::mistakes::{FaultRef, FoundBy, MistakeRef, Prediction, RuleRef, plus};
use super::{Answer, CaseRef, Puzzle, Request};
use crate::random::Random;

/// Most random cases are small enough to show as they are. This share is bigger, for faults that
/// need room.
pub(super) const BIG_CASE_PERCENT: u64 = 15;

/// Cases that are each made when needed, since the largest take megabytes.
pub(crate) type Cases<'a> = Box<dyn Iterator<Item = CaseRef> + 'a>;

/// One way to make a case smaller. It gives nothing if the result is outside the judge's limits.
pub(crate) type Reduction<'a> = Box<dyn Fn() -> Option<CaseRef> + 'a>;

/// The value seeds the suite's random choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suite {
    /// Small random cases, without end.
    Random = 0,
    /// Quick cases at the judge's limits, which every program is given and recorded on.
    Edges = 1,
    /// The judge's largest inputs.
    Largest = 2,
    /// A few easy cases with different answers, to find which puzzle a program solves.
    Easy = 3,
}

impl Suite {
    pub(super) fn random(self) -> Random {
        Random::new(self as u64)
    }

    /// The suite for a puzzle that has only its generator.
    pub(crate) fn generated(self, puzzle: &(impl Puzzle + ?Sized)) -> Cases<'_> {
        let request = Request {
            largest: self == Self::Largest,
            ..Request::default()
        };
        let mut random = self.random();
        let count = match self {
            Self::Random => usize::MAX,
            // These stand in for probes too, so that a check with no budget still runs a fair
            // number.
            Self::Edges => 30,
            // One could pass by chance.
            Self::Largest | Self::Easy => 3,
        };
        Box::new((0..count).map_while(move |_| puzzle.generate(&request, &mut random).ok()))
    }
}

/// All that a puzzle knows of its mistakes. The default is empty: `check` then only finds a failing
/// case.
#[derive(Default)]
pub(crate) struct Catalogue {
    /// In the order of the statement.
    pub(crate) rules: Vec<RuleRef>,
    pub(crate) mistakes: Vec<MistakeRef>,
    /// Where two faults explain a program equally well, the earlier is taken. So common forms come
    /// first.
    pub(crate) faults: Vec<FaultRef>,
    /// Mistakes that are wrong by the statement, but that the judge is reported to accept.
    pub(crate) tolerated: Vec<MistakeRef>,
    pub(crate) rare: Option<Rare>,
    pub(crate) triggers: Vec<Trigger>,
    pub(crate) measurement: Option<Measurement>,
    /// Made on demand, as `compare` does not need them.
    pub(crate) probes: Option<fn() -> Vec<Probe>>,
}

impl Catalogue {
    /// A mistake that only costs time has no forms.
    pub(crate) fn forms(&self, mistake: MistakeRef) -> impl Iterator<Item = FaultRef> {
        let faults = self.faults.iter().copied();
        faults.filter(move |fault| fault.mistake == Some(mistake))
    }

    /// The faults that the probes were chosen for.
    #[cfg(test)]
    pub(crate) fn probed(&self) -> impl Iterator<Item = FaultRef> {
        let faults = self.faults.iter().copied();
        faults.filter(|listed| listed.fault.found_by() != FoundBy::Halves)
    }

    /// The faults that give an answer to match.
    pub(crate) fn matchable(&self) -> impl Iterator<Item = FaultRef> {
        let faults = self.faults.iter().copied();
        faults.filter(|listed| listed.fault.found_by() == FoundBy::Answers)
    }

    pub(crate) fn unequal_sides(&self) -> Option<&Trigger> {
        self.triggers
            .iter()
            .find(|trigger| matches!(trigger.kind, TriggerKind::UnequalSides))
    }

    pub(crate) fn untested(&self) -> Option<&Trigger> {
        self.triggers.iter().find(|trigger| trigger.is_warning())
    }

    pub(crate) fn is_rare(&self, case: &CaseRef) -> bool {
        self.rare.as_ref().is_some_and(|rare| (rare.is_in)(case))
    }

    pub(crate) fn rare_slow_case(&self) -> Option<CaseRef> {
        (self.rare.as_ref()?.slow)()
    }

    /// Whether the true game reaches a state that the judge never tests.
    pub(crate) fn is_untested(&self, case: &CaseRef) -> bool {
        self.untested()
            .is_some_and(|trigger| trigger.is_in(case, &[]))
    }
}

/// Legal cases that go further in one rule than the judge's own are reported to. A wrong answer on
/// one is only a warning.
#[derive(Debug)]
pub(crate) struct Rare {
    pub(crate) rule: RuleRef,
    pub(crate) is_in: fn(&CaseRef) -> bool,
    pub(crate) cases: fn() -> Vec<CaseRef>,
    /// One that takes some accepted programs too long, so a timeout on it is only a warning too.
    pub(crate) slow: fn() -> Option<CaseRef>,
}

/// A tiny case that tests one rule, and depends on as few others as possible.
#[derive(Clone, Debug)]
pub(crate) struct Probe {
    pub(crate) rule: RuleRef,
    pub(crate) stage: ProbeStage,
    pub(crate) case: CaseRef,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProbeStage {
    /// Every program is given it.
    Opening,
    /// It is run to confirm a suspected fault.
    FollowUp,
    /// A fuller board, for what the others are too sparse to show.
    Reserve,
}

impl Probe {
    pub(super) fn new(rule: RuleRef, stage: ProbeStage, case: CaseRef) -> Self {
        Self { rule, stage, case }
    }

    /// A line is a rule, `*` for an opening probe, a colon, and the input with `/` between its
    /// lines.
    pub(super) fn read_all(text: &'static str, read: fn(&str) -> Option<CaseRef>) -> Vec<Self> {
        let probe = |line: &'static str| {
            let (head, input) = line.split_once(": ")?;
            Some(match head.strip_suffix('*') {
                Some(rule) => Self::new(RuleRef(rule), ProbeStage::Opening, read(input)?),
                None => Self::new(RuleRef(head), ProbeStage::FollowUp, read(input)?),
            })
        };
        text.lines().filter_map(probe).collect()
    }
}

/// A property of a case that sets off a mistake whose output the model cannot predict.
///
/// The mistake is named when cases with the trigger fail, and their twins pass.
/// For example, a 4×5 board crashes the program, and the same board padded to 5×5 does not.
#[derive(Debug)]
pub(crate) struct Trigger {
    pub(crate) mistake: MistakeRef,
    pub(crate) kind: TriggerKind,
    pub(crate) twin: Twin,
}

/// Makes the same case without the trigger, for a program that has these other faults.
pub(crate) type Twin = fn(&CaseRef, &[FaultRef]) -> Option<CaseRef>;

#[derive(Clone, Copy, Debug)]
pub(crate) enum TriggerKind {
    /// N ≠ M. A program that mixes them up may do anything.
    UnequalSides,
    /// The game ends in an unusual way, at which a program with this fault crashes or hangs.
    Ending(FaultRef),
    /// The game reaches a state that the judge never tests, where this fault is undefined. Failing
    /// there is only a warning, provided that the given cases, which come close to it, pass.
    Untested(FaultRef, fn() -> Vec<CaseRef>),
    /// A slow method takes too long on the small cases that pass this test, such as the given ones.
    Slow(fn(&CaseRef) -> bool, fn() -> Vec<CaseRef>),
    /// A slow method takes too long on the given large cases. They are timed after a timeout.
    SlowWhenLarge(fn() -> Vec<CaseRef>),
}

impl Trigger {
    pub(super) fn new(mistake: MistakeRef, kind: TriggerKind, twin: Twin) -> Self {
        Self {
            mistake,
            kind,
            twin,
        }
    }

    /// The judge would accept a program that fails on this trigger.
    pub(crate) fn is_warning(&self) -> bool {
        matches!(self.kind, TriggerKind::Untested(..))
    }

    /// Whether a case has the trigger, for a program that has these other faults.
    pub(crate) fn is_in(&self, case: &CaseRef, faults: &[FaultRef]) -> bool {
        let is_undefined = |faults: &[FaultRef]| case.predict(faults) == Prediction::Undefined;
        match self.kind {
            TriggerKind::UnequalSides => case.size().rows != case.size().cols,
            TriggerKind::Ending(fault) => case.predict(&plus(faults, fault)).answer().is_none(),
            // A faulty game may reach the state when the true one does not.
            TriggerKind::Untested(fault, _) => {
                is_undefined(&[fault])
                    || is_undefined(&plus(faults, fault)) && !is_undefined(faults)
            }
            TriggerKind::Slow(is_in, _) => is_in(case),
            TriggerKind::SlowWhenLarge(_) => case.is_large(),
        }
    }
}

/// Works out the form of a mistake that has too many forms to list, from the answers to a few
/// cases.
pub(crate) struct Measurement {
    pub(crate) mistake: MistakeRef,
    pub(crate) cases: fn() -> Vec<CaseRef>,
    pub(crate) read: ReadAnswers,
}

/// Takes the program's answer to each case, and its other faults. Gives nothing if the answers fit
/// no form, and an empty list if they show no mistake.
pub(crate) type ReadAnswers = fn(&[&Answer], &[FaultRef]) -> Option<Vec<FaultRef>>;
