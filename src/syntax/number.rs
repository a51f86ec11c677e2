//! Whole numbers, and rows of them.

use super::words::{half_width, opens_remark, words};

const SIGNS: [char; 3] = ['-', '−', '+'];
/// A row's numbers are counted up to here, which is more than a whole board of numbers holds.
const MAX_COUNTED: usize = 2000;
/// No spreadsheet writes a longer decimal, so a longer word is not worth taking apart.
const MAX_DECIMAL_LENGTH: usize = 32;
/// A row may have this many more typos than numbers at its start. A line with more is a sentence.
const MAX_LEADING_TYPOS: usize = 2;

/// A whole number as written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Number<'a> {
    pub(crate) word: &'a str,
    /// Without its sign. It stops at the largest `u64`, which is past every limit.
    pub(crate) value: u64,
    pub(crate) negative: bool,
}

impl<'a> Number<'a> {
    pub(crate) fn parse(word: &'a str) -> Option<Self> {
        let unsigned = word.strip_prefix(SIGNS).unwrap_or(word);
        let value = digits(unsigned).or_else(|| whole_decimal(unsigned))?;
        Some(Self {
            word,
            value,
            negative: value > 0 && word.starts_with(['-', '−']),
        })
    }

    /// As a count of rows, cells or speeds.
    pub(crate) fn count(self) -> usize {
        self.value.min(u64::from(u32::MAX / 2)) as usize
    }
}

fn digits(text: &str) -> Option<u64> {
    let append = |value: u64, c| {
        Some(
            value
                .saturating_mul(10)
                .saturating_add(half_width(c).to_digit(10)?.into()),
        )
    };
    text.chars()
        .try_fold(0, append)
        .filter(|_| !text.is_empty())
}

/// A whole number as a spreadsheet or a programmer writes it: `12.0`, `4.0E+01`, `1e9`.
fn whole_decimal(text: &str) -> Option<u64> {
    if text.len() > MAX_DECIMAL_LENGTH || !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let fraction = digits(fraction).map(|_| fraction.trim_end_matches('0'))?;
    let shift = exponent
        .parse::<u32>()
        .ok()?
        .checked_sub(fraction.len() as u32)?;
    Some(digits(&format!("{whole}{fraction}"))?.saturating_mul(10u64.saturating_pow(shift)))
}

/// Whether a word is a number or a mistyped one, such as `4O`.
pub(crate) fn starts_like_number(word: &str) -> bool {
    let unsigned = word.strip_prefix(SIGNS).unwrap_or(word);
    unsigned.starts_with(|c| half_width(c).is_ascii_digit())
}

/// The width of a row of numbers, or `None` if the text is not meant as one.
///
/// Typos count and a remark does not: `7 x 9 // why` is 3 wide.
pub(crate) fn count_numbers(text: &str) -> Option<usize> {
    let (mut numbers, mut others, mut width) = (0, 0, 0);
    for word in words(text).take(MAX_COUNTED) {
        if numbers > 0 && opens_remark(word) || word.starts_with("->") {
            break;
        }
        let is_label = word.ends_with([':', '=']);
        let is_prefix = numbers == 0 && word.bytes().all(|byte| b"#/*>%!-".contains(&byte));
        if is_label || is_prefix || others > numbers + MAX_LEADING_TYPOS {
            return None;
        } else if starts_like_number(word) {
            numbers += 1;
            width = numbers + others;
        } else {
            others += 1;
        }
    }
    (numbers > others).then_some(width)
}
