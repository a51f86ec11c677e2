//! One run of the program, and what the model predicts for its case.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::solution::{Behaviour, Reply};
use crate::puzzles::mistakes::{FaultRef, Prediction, RuleRef};
use crate::puzzles::{Answer, CaseRef, READABLE_CELLS};
use crate::record::CrashFinder;

/// One case, and what the program did with it.
#[derive(Debug)]
pub(super) struct Trial {
    pub(super) case: CaseRef,
    pub(super) expected: Answer,
    pub(super) reply: Reply,
    /// The rule that the case was chosen to test, if it is a probe.
    pub(super) probe: Option<RuleRef>,
    /// The search for faults asks the model the same questions many times.
    predictions: RefCell<HashMap<Vec<FaultRef>, Prediction>>,
}

impl Trial {
    pub(super) fn new(case: CaseRef, reply: Reply, probe: Option<RuleRef>) -> Self {
        Self {
            expected: case.clone().solve(),
            case,
            reply,
            probe,
            predictions: RefCell::default(),
        }
    }

    /// The same trial with the line of its crash, if that was missing and can be found.
    pub(super) fn placed(&self, finder: &CrashFinder) -> Option<Self> {
        let placed = finder.placed(self.reply.error()?, &self.case)?;
        let mut reply = self.reply.clone();
        match &mut reply.behaviour {
            Behaviour::Crashed(error) => *error = placed,
            _ => reply.undefined = Some(placed),
        }
        Some(Self::new(self.case.clone(), reply, self.probe))
    }

    pub(super) fn printed(&self) -> Option<&Answer> {
        match &self.reply.behaviour {
            Behaviour::Printed(answer) => Some(answer),
            _ => None,
        }
    }

    pub(super) fn is_right(&self) -> bool {
        self.printed() == Some(&self.expected)
    }

    /// It had to be stopped: for its time, its output or its memory.
    pub(super) fn hung(&self) -> bool {
        match &self.reply.behaviour {
            Behaviour::Crashed(error) => error.is_memory_limit(),
            other => matches!(other, Behaviour::TimedOut(_) | Behaviour::Flooded),
        }
    }

    /// A probe of a rule was made to be read, so no runs are spent on shrinking it.
    pub(super) fn is_readable(&self) -> bool {
        let is_probe = self.probe.is_some_and(|rule| rule != RuleRef::LIMITS);
        is_probe && self.case.size().area() <= READABLE_CELLS
    }

    pub(super) fn finished(&self) -> bool {
        !self.hung() && !matches!(self.reply.behaviour, Behaviour::Crashed(_))
    }

    /// Whether the two went wrong in one way: with a wrong answer, a hang, or the same crash.
    pub(super) fn fails_like(&self, other: &Self) -> bool {
        match (&self.reply.behaviour, &other.reply.behaviour) {
            (Behaviour::Crashed(one), Behaviour::Crashed(other)) => one.is_like(other),
            _ => (self.finished(), self.hung()) == (other.finished(), other.hung()),
        }
    }

    pub(super) fn predicted(&self, faults: &[FaultRef]) -> Prediction {
        if faults.is_empty() {
            return Prediction::Prints(self.expected.clone());
        }
        let mut predictions = self.predictions.borrow_mut();
        let entry = predictions.entry(faults.to_vec());
        entry.or_insert_with(|| self.case.predict(faults)).clone()
    }

    /// How many sets of faults the model has played on this case.
    pub(super) fn plays(&self) -> usize {
        self.predictions.borrow().len()
    }

    /// The program printed exactly what one with these faults would.
    pub(super) fn fits(&self, faults: &[FaultRef]) -> bool {
        self.printed().is_some() && self.printed() == self.predicted(faults).answer()
    }

    /// The program is wrong, and one with these faults would print something else.
    pub(super) fn is_unexplained(&self, faults: &[FaultRef]) -> bool {
        !self.is_right() && self.predicted(faults).answer().is_some() && !self.fits(faults)
    }

    /// These faults make no difference to the case.
    pub(super) fn is_unaffected(&self, faults: &[FaultRef]) -> bool {
        self.predicted(faults).answer() == Some(&self.expected)
    }

    /// The two sets of faults give different answers to the case.
    pub(super) fn separates(&self, one: &[FaultRef], other: &[FaultRef]) -> bool {
        self.predicted(one).contradicts(&self.predicted(other))
    }
}

pub(super) fn simplest<'a>(trials: impl IntoIterator<Item = &'a Rc<Trial>>) -> Option<Rc<Trial>> {
    trials
        .into_iter()
        .min_by_key(|trial| trial.case.complexity())
        .cloned()
}
