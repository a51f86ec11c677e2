//! Remarks on a case that still plays.

use super::{Lang, t};
use crate::limits::{Quantity, Unjudged};
use crate::puzzle::Answer;

pub(crate) fn quantity(lang: Lang, quantity: Quantity) -> String {
    match quantity {
        Quantity::TurretSide | Quantity::ExpansionSide => t!(lang, "quantity-side"),
        Quantity::Turns => "K".to_owned(),
        Quantity::Power => t!(lang, "quantity-power"),
        Quantity::Players => "P".to_owned(),
        Quantity::Speed => t!(lang, "quantity-speed"),
    }
}

pub(crate) fn unjudged(lang: Lang, reason: Unjudged) -> String {
    let reason = match reason {
        Unjudged::Value(what, value) => {
            let (low, high) = what.judged().into_inner();
            t!(
                lang,
                "unjudged-value",
                what = quantity(lang, what),
                value = value,
                low = low,
                high = high
            )
        }
        Unjudged::FewerThanTwoTurrets => t!(lang, "unjudged-few-turrets"),
        Unjudged::NoCastle { player } => t!(lang, "unjudged-no-castle", player = player),
    };
    t!(lang, "unjudged", reason = reason)
}

/// Says so if the answer saved beside a case is not ours.
pub(crate) fn stale_answer(lang: Lang, saved: Option<&Answer>, ours: &Answer) -> Option<String> {
    saved
        .filter(|&saved| saved != ours)
        .map(|saved| t!(lang, "stale-answer", saved = saved, ours = ours))
}
