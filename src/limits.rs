//! What gridstep refuses to play, and what the judges would never give.

use std::fmt;

use crate::view::{Message, msg};

/// The bounds of one number in a puzzle's input. Both ends of each pair are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limit {
    /// What the library's errors call the number.
    pub(crate) name: &'static str,
    /// The key of what messages call it.
    pub(crate) noun: &'static str,
    /// The values that gridstep plays.
    pub(crate) allowed: (u64, u64),
    /// The values that the judge gives.
    pub(crate) judged: (u64, u64),
}

impl Limit {
    pub(crate) fn noun(self) -> Message {
        msg!(self.noun)
    }

    pub(crate) fn check(self, value: u64) -> Result<(), Invalid> {
        let is_allowed = (self.allowed.0..=self.allowed.1).contains(&value);
        is_allowed
            .then_some(())
            .ok_or(Invalid(Flaw::OutOfRange(self.name, self.allowed)))
    }

    pub(crate) fn is_judged(self, value: u64) -> bool {
        (self.judged.0..=self.judged.1).contains(&value)
    }
}

/// Says why the judge would not give a case: the first number past its limit, or else the other reason.
pub(crate) fn unjudged(
    mut numbers: impl Iterator<Item = (Limit, u64)>,
    other_reason: Option<Message>,
) -> Option<Message> {
    let outside = numbers.find(|&(limit, value)| !limit.is_judged(value));
    let reason = outside.map(|(limit, value)| {
        let (what, (low, high)) = (limit.noun(), limit.judged);
        msg!("unjudged-value", what, value, low, high)
    });
    reason
        .or(other_reason)
        .map(|reason| msg!("unjudged", reason))
}

/// Why some values do not make a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invalid(Flaw);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    OutOfRange(&'static str, (u64, u64)),
    Other(&'static str),
}

impl Invalid {
    pub(crate) const UNEVEN_ROWS: Self = Self::because("the rows differ in length");

    pub(crate) const fn because(reason: &'static str) -> Self {
        Self(Flaw::Other(reason))
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Flaw::OutOfRange(name, (low, high)) => {
                write!(f, "{name} must be within {low}..={high}")
            }
            Flaw::Other(reason) => f.write_str(reason),
        }
    }
}

impl std::error::Error for Invalid {}

impl From<Invalid> for Message {
    fn from(invalid: Invalid) -> Self {
        Self::Plain(invalid.to_string())
    }
}
