//! Remarks on a case that still plays.

use crate::locale::{Locale, t};
use crate::puzzles::Answer;

/// Says so if the answer saved beside a case is not ours.
pub(crate) fn stale_answer(
    locale: Locale,
    saved: Option<&Answer>,
    ours: &Answer,
) -> Option<String> {
    saved
        .filter(|&saved| saved != ours)
        .map(|saved| t!(locale, "stale-answer", saved = saved, ours = ours))
}
