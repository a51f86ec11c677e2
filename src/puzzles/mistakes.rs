//! How programs get a puzzle wrong. This part of a puzzle is optional.
//!
//! - A *rule* is one row of `check`'s checklist, such as "reach".
//! - A *mistake* is a named way of breaking a rule, such as "speed-capped".
//! - A *fault* is one exact behaviour that the puzzle's [`Model`] can play, such as "S is cut to
//!   N + M". A mistake may have several faults as its forms. A fault with no mistake has no name:
//!   it is listed so that a program which has it is not given the name of a similar mistake.
//!
//! Each puzzle has its own enums of all three. The rest of gridstep sees them through the types
//! here.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::judge::Verdict;
use super::{Answer, CaseRef, Moment};
use crate::grid::{Cell, Grid};
use crate::random::Random;
use crate::view::{Message, Tile, msg};

/// A rule, by its name in JSON and message keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RuleRef(pub(crate) &'static str);

impl RuleRef {
    /// Every puzzle's last rule: the largest inputs are answered in time.
    pub(crate) const LIMITS: Self = Self("limits");

    /// A word or two.
    pub(crate) fn name(self) -> Message {
        msg!(format!("rule-name-{}", self.0))
    }

    /// The rule in one line.
    pub(crate) fn summary(self) -> Message {
        msg!(format!("rule-{}", self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MistakeRef {
    /// The name in JSON and message keys.
    pub(crate) id: &'static str,
    pub(crate) rule: RuleRef,
}

impl MistakeRef {
    /// What the program does, in one line.
    pub(crate) fn summary(self) -> Message {
        msg!(format!("mistake-{}", self.id))
    }
}

/// What a puzzle's own enum of faults implements.
pub(crate) trait Fault: Any + fmt::Debug + Send + Sync {
    /// The name of the enum's variant.
    fn variant(&self) -> &'static str;

    fn found_by(&self) -> FoundBy;

    /// Unlisted faults that give the same answers as this one on all but the reserve probes.
    fn look_alikes(&self) -> &'static [FaultRef] {
        &[]
    }

    /// Another rule that a program with this fault is likely to break.
    fn also_breaks(&self) -> Option<RuleRef> {
        None
    }

    /// Whether, with that other fault, this one's name would no longer say what the program does.
    fn is_reshaped_by(&self, _other: FaultRef) -> bool {
        false
    }

    /// Whether a recorded write shows this very fault, so that its name holds even beside an unknown
    /// fault in the same rule. A wrong choice or path only shows that something decided it wrongly.
    fn is_seen_directly(&self) -> bool {
        false
    }

    /// A field to add to a failure in `check --json`.
    fn json_field(&self) -> Option<(&'static str, serde_json::Value)> {
        None
    }
}

/// How `check` finds that a program has a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FoundBy {
    /// The program prints the same wrong answers as the model.
    Answers,
    /// The model cannot say what the program prints, so a trigger is tested.
    Trigger,
    /// It breaks two rules, and is found as one fault in each.
    Halves,
}

/// A fault of any puzzle. Each is made once, so two are equal only if they are the same object.
pub(crate) type FaultRef = &'static ListedFault;

pub(crate) struct ListedFault {
    pub(crate) fault: Box<dyn Fault>,
    pub(crate) rule: RuleRef,
    pub(crate) mistake: Option<MistakeRef>,
}

impl ListedFault {
    /// `of` is the fault's mistake, or only its rule. The result is never freed: keep it in a
    /// static.
    pub(crate) fn new(of: impl Into<(RuleRef, Option<MistakeRef>)>, fault: impl Fault) -> FaultRef {
        let ((rule, mistake), fault) = (of.into(), Box::new(fault));
        Box::leak(Box::new(Self {
            fault,
            rule,
            mistake,
        }))
    }

    /// The fault as its puzzle's own type.
    pub(crate) fn downcast<T: Fault + Copy>(&self) -> Option<T> {
        (&*self.fault as &dyn Any).downcast_ref().copied()
    }

    /// Whether the two differ only in a detail, as two direction orders do. No program has both.
    pub(crate) fn excludes(&self, other: &Self) -> bool {
        let is_same_variant = self.fault.variant() == other.fault.variant();
        is_same_variant && (self.mistake, self.rule) == (other.mistake, other.rule)
    }
}

impl PartialEq for ListedFault {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for ListedFault {}

impl fmt::Debug for ListedFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fault.fmt(f)
    }
}

impl Hash for ListedFault {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}

/// Adds a fault to a set, in place of any that it excludes.
pub(crate) fn plus(faults: &[FaultRef], fault: FaultRef) -> Vec<FaultRef> {
    let kept = faults.iter().filter(|other| !fault.excludes(other));
    kept.copied().chain([fault]).collect()
}

pub(crate) fn without(faults: &[FaultRef], fault: FaultRef) -> Vec<FaultRef> {
    let kept = faults.iter().filter(|&&other| other != fault);
    kept.copied().collect()
}

/// A case, as a plain program with faults would play it.
///
/// A model shares no code with its puzzle's engine, so with no faults it is a second opinion on the
/// engine.
pub(crate) trait Model {
    fn predict(&self, faults: &[FaultRef]) -> Prediction;

    /// The board that a program with these faults ends on, in the numbers of the puzzle's judge.
    fn last_board(&self, faults: &[FaultRef]) -> Grid<i64>;

    /// The first turn in which a program with these faults leaves the true game, if it ever does.
    /// Only a puzzle whose judge keeps track of that turn needs to give it.
    fn first_wrong_turn(&self, _faults: &[FaultRef]) -> Option<u32> {
        None
    }

    /// The case with one small random change, unless that leaves the judge's limits.
    fn varied(&self, random: &mut Random) -> Option<CaseRef>;

    /// Whether the input holds a count so large that a careless program loops over it for seconds.
    fn has_huge_count(&self) -> bool {
        false
    }

    /// What is said of the true game comes from the engine. Only the faulty game comes from the
    /// model.
    fn explain(&self, failure: &Failure) -> Option<Explanation>;
}

/// What a modelled program does with a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Prediction {
    Prints(Answer),
    Hangs,
    /// It reads outside its arrays or uses a value that it never set, so it may do anything.
    Undefined,
    /// The caller stopped the game before its end.
    Stopped,
}

impl Prediction {
    pub(crate) fn answer(&self) -> Option<&Answer> {
        match self {
            Self::Prints(answer) => Some(answer),
            _ => None,
        }
    }

    /// Whether both print an answer, and not the same one.
    pub(crate) fn contradicts(&self, other: &Self) -> bool {
        self.answer().is_some() && other.answer().is_some() && self != other
    }
}

/// What `check` knows of why a program fails a small case.
pub(crate) struct Failure<'a> {
    /// The faults to play. They show which step matters.
    pub(crate) faults: &'a [FaultRef],
    /// The program is known to have those faults, so the faulty game may be shown as its own.
    pub(crate) is_certain: bool,
    /// Every fault of this rule that has been named.
    pub(crate) named: &'a [FaultRef],
    /// The step at which the program was seen to break the rule.
    pub(crate) seen_at: Option<Moment>,
    /// The program's own game, if it was recorded to its end.
    pub(crate) seen_game: Option<&'a Verdict>,
    /// The trouble comes as the game ends.
    pub(crate) is_at_the_end: bool,
    /// The place in the answer of the first wrong number, if the program printed an answer.
    pub(crate) wrong_number: Option<usize>,
}

/// What to show of a failing case.
#[derive(Default)]
pub(crate) struct Explanation {
    /// The step to open the viewer at.
    pub(crate) moment: Moment,
    /// The case first. Later ones are left out if there is no room.
    pub(crate) figures: Vec<Figure>,
    /// How the right answer and the program's come about: what is counted, and the terms of its
    /// sum.
    pub(crate) sums: [Option<(Message, Vec<i64>)>; 2],
    /// Where the faulty game first leaves the true one.
    pub(crate) divergence: Option<Message>,
    /// What the figures' marks mean.
    pub(crate) legend: Vec<Message>,
}

/// A caption, a small board, and the cells to put in brackets.
pub(crate) struct Figure(
    pub(crate) Message,
    pub(crate) Grid<Tile>,
    pub(crate) Vec<Cell>,
);

/// Declares a puzzle's `Rule` and `Mistake` enums from a table of `Rule: Mistake Mistake…;` rows.
macro_rules! rules {
    ($($rule:ident: $($(#[$id:meta])? $mistake:ident)*;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum Rule { $($rule),* }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        pub(crate) enum Mistake { $($($(#[$id])? $mistake,)*)* }

        impl Rule {
            pub(crate) fn to_ref(self) -> RuleRef { RuleRef(self.into()) }
        }

        impl Mistake {
            pub(crate) fn to_ref(self) -> MistakeRef {
                let rule = match self { $($(Self::$mistake)|* => Rule::$rule),* };
                MistakeRef { id: self.into(), rule: rule.to_ref() }
            }
        }

        impl From<Rule> for (RuleRef, Option<MistakeRef>) {
            fn from(rule: Rule) -> Self { (rule.to_ref(), None) }
        }

        impl From<Mistake> for (RuleRef, Option<MistakeRef>) {
            fn from(mistake: Mistake) -> Self { (mistake.to_ref().rule, Some(mistake.to_ref())) }
        }
    };
}

/// Lists faults from a table of `mistake or rule => faults,` rows.
macro_rules! faults {
    ($($of:expr => $faults:expr,)*) => {{
        let mut list = Vec::new();
        $(list.extend($faults.into_iter().map(|fault| ListedFault::new($of, fault)));)*
        list
    }};
}

/// The detail of the first fault that fits a pattern: `setting!(faults, Fault::SpeedCapped(cap) =>
/// cap)`.
macro_rules! setting {
    ($faults:expr, $pattern:pat => $value:expr) => {
        ($faults.iter()).find_map(|&fault| {
            if let $pattern = fault {
                Some($value)
            } else {
                None
            }
        })
    };
}

pub(super) use {faults, rules, setting};
