//! Reads `N M K` and N rows of M powers.

use super::{POWER, SIDE, TURNS, Turret, TurretCase};
use crate::puzzles::{CaseRef, Format, Parse};
use crate::syntax::{Cells, Mismatch, Number, Reader, quoted};
use crate::view::msg;

impl Parse for Turret {
    fn format(&self) -> Format {
        Format {
            side: SIDE,
            third: ('K', TURNS),
            lines_above_board: 0,
            cells: Cells::Numbers,
        }
    }

    fn parse<'a>(&self, reader: &mut Reader<'_, 'a>) -> Result<CaseRef, Mismatch<'a>> {
        let case = TurretCase::from_grid(reader.numbers(power)?, reader.header.third.value as u32);
        case.map(CaseRef::new)
            .map_err(|_| reader.refuse(msg!("input-no-puzzle")))
    }

    fn sample(&self) -> &'static [(&'static str, Option<&'static str>)] {
        &[
            ("4 4 1", None),
            ("5 9 0 2", Some("input-format-powers")),
            ("0 7 30 6", None),
            ("4 0 12 0", None),
            ("3 8 0 15", None),
        ]
    }
}

fn power(word: &str) -> Result<u32, Mismatch<'_>> {
    // Programs often print a broken turret as a negative number, so that has its own advice.
    if Number::parse(word).is_some_and(|number| number.negative) {
        let cause = msg!("input-negative-power", word = quoted(word));
        return Err(Mismatch::new(word, cause));
    }
    Mismatch::check(word, POWER).map(|power| power as u32)
}
