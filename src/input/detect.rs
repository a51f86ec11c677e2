//! What a line begins: a case of either puzzle, a broken one, or nothing.

use super::fault::Fault;
use super::header::{Dress, Header};
use super::lines::{Lines, marks};
use super::reading::{Found, Problem, Reading, Weight, measure, widths};
use super::turret_case::Setting;
use super::words::{Number, is_numberish, row_length, words};
use super::{expansion_case, turret_case};
use crate::grid::Size;
use crate::puzzle::{Kind, Puzzle};

#[derive(Clone, Copy)]
pub(super) struct Detector<'s> {
    pub(super) only: Option<Kind>,
    pub(super) previous: Option<&'s Puzzle>,
}

impl Detector<'_> {
    /// Reads the lines under a header.
    pub(super) fn read<'a>(self, header: &Header<'a>, below: Lines<'a>) -> Reading<'a> {
        let lines = below.under(header.line);
        let reading = self.either(header, lines, &|lines| self.starts_case(lines));
        let firm = matches!(&reading, Reading::Case(found) if !found.slight);
        // An answer of three numbers above a real header takes that for its first row.
        if !firm && header.glued.is_none() && self.starts_firm_case(below) {
            return Reading::Nothing;
        }
        match reading {
            Reading::Broken(Weight::Faint, problem) if header.glued.is_none() => {
                self.unfinished(header, lines, problem)
            }
            reading => reading,
        }
    }

    /// Whether the next line is a header rather than an answer. Under a heading for answers, it takes a firm case.
    pub(super) fn begins_case(self, mut lines: Lines, called_answer: bool) -> bool {
        let Some(line) = lines.next() else { return false };
        let around = Around { first_line: false, in_a_grid: false, after_plain_header: false };
        let reading = Header::parse(line.text).map_or(Reading::Nothing, |header| match self.read(&header, lines) {
            Reading::Case(found) if !called_answer => self.admit(&header, found, around),
            reading => reading,
        });
        match reading {
            Reading::Case(found) => !called_answer || !found.slight,
            Reading::Broken(Weight::Sure, _) | Reading::Broken(_, Problem { fault: Fault::Unsure, .. }) => {
                !called_answer
            }
            _ => !called_answer && self.damaged_header(line.text, lines).is_some(),
        }
    }

    /// Whether the next line is the header of a case that reads.
    fn starts_case(self, lines: Lines) -> bool {
        self.case_at(lines)
            .is_some_and(|found| found.puzzle.kind() == Kind::Expansion || found.puzzle.size().area() > 1)
    }

    fn starts_firm_case(self, lines: Lines) -> bool {
        self.case_at(lines).is_some_and(|found| !found.slight)
    }

    fn case_at(self, mut lines: Lines<'_>) -> Option<Found<'_>> {
        let line = lines.next()?.text;
        lines = lines.from(line);
        lines.next();
        let header = Header::parse(line).filter(|header| header.glued.is_none())?;
        match self.either(&header, lines.under("#"), &|_| false) {
            Reading::Case(found) => Some(found),
            _ => None,
        }
    }

    fn either<'a>(self, header: &Header<'a>, lines: Lines<'a>, starts_case: &dyn Fn(Lines<'a>) -> bool) -> Reading<'a> {
        use Reading::{Broken, Case, Nothing};
        let turrets = turret_case::read(header, lines, Setting { previous: self.previous, starts_case });
        let expansion = expansion_case::read(header, lines);
        let ambiguous = || Broken(Weight::Sure, Problem::new(Fault::Ambiguous, header.text()));
        match (self.only, turrets, expansion) {
            (Some(Kind::Turret), chosen @ Case(_), _) | (Some(Kind::Expansion), _, chosen @ Case(_)) => chosen,
            (_, Case(turrets), Case(expansion)) => match (turrets.puzzle.unjudged(), expansion.puzzle.unjudged()) {
                (None, Some(_)) => Case(turrets),
                (Some(_), None) => Case(expansion),
                _ => ambiguous(),
            },
            // A full map with spaces in it is also a turret board with a row too many.
            (only, Broken(Weight::Sure, problem), Case(found))
                if found.slight && matches!(problem.fault, Fault::ExtraRow { .. }) =>
            {
                if only.is_some() {
                    Broken(Weight::Sure, problem)
                } else if header.size().rows < 4 && found.puzzle.unjudged().is_none() {
                    Case(found)
                } else {
                    ambiguous()
                }
            }
            // The speeds of a broken map are also a turret board of one row.
            (_, Case(found), broken @ Broken(Weight::Sure, _)) if found.slight => broken,
            (_, found @ Case(_), _) | (_, _, found @ Case(_)) | (_, found, Nothing) | (_, Nothing, found) => found,
            (only, Broken(first, turrets), Broken(second, expansion)) => {
                let weight = first.max(second);
                let is_turrets = only.map_or(first > second, |kind| kind == Kind::Turret);
                Broken(weight, if is_turrets { turrets } else { expansion })
            }
        }
    }

    /// A likely header with no board under it.
    fn unfinished<'a>(self, header: &Header<'a>, lines: Lines<'a>, problem: Problem<'a>) -> Reading<'a> {
        let (size, mut below) = (header.size(), lines);
        let likely = [size.rows, size.cols].iter().all(|side| (3..=10).contains(side));
        let may_be_answer = self.previous.is_some_and(|puzzle| answer_length(puzzle) == 3);
        match below.next() {
            _ if may_be_answer => Reading::Broken(Weight::Faint, problem),
            None if likely => Reading::Broken(Weight::Sure, problem),
            Some(line) if row_length(line.text).is_none() => {
                if matches!(self.either(header, below, &|_| false), Reading::Case(found) if !found.slight) {
                    Reading::Broken(Weight::Sure, Problem::new(Fault::Interrupted, line.text))
                } else {
                    Reading::Broken(if likely { Weight::Doubtful } else { Weight::Faint }, problem)
                }
            }
            _ => Reading::Broken(Weight::Faint, problem),
        }
    }

    /// A line that is not three numbers, above a board of the very size that it names.
    pub(super) fn damaged_header<'a>(self, line: &'a str, below: Lines<'a>) -> Option<Problem<'a>> {
        let body = marks(line).1;
        let parts: Vec<&str> = words(body).take(6).collect();
        let slips: Vec<&str> = parts.iter().copied().filter(|part| Number::parse(part).is_none()).collect();
        let problem = match (parts.len(), &slips[..]) {
            (found @ (2 | 4 | 5), []) => Problem::new(Fault::HeaderLength { found }, body),
            (3, &[slip]) if is_numberish(slip) || slip.len() == 1 || slip == parts[2] => {
                Problem::new(Fault::NotANumber, slip)
            }
            _ => return None,
        };
        let is = |part: &str, side| Number::parse(part).is_none_or(|number| number.count() == side);
        let names = |size: Size| {
            parts.windows(2).take(parts.len().max(3) - 2).any(|two| is(two[0], size.rows) && is(two[1], size.cols))
        };
        let lines = below.under(line);
        let printed =
            |size: Size| self.previous.is_some_and(|puzzle| puzzle.size() == Size::new(size.rows + 1, parts.len()));
        let powers = measure(widths(lines, row_length), turret_case::MOST_ROWS);
        if powers.is_some_and(|size| {
            size.rows.min(size.cols) >= 3 && names(size) && !(size.cols == parts.len() && printed(size))
        }) {
            return Some(problem);
        }
        let mut map = lines;
        row_length(map.next()?.text)?;
        map.peek().filter(|row| row.text.contains(['.', '#']))?;
        measure(widths(map, expansion_case::row_width), expansion_case::MOST_ROWS)
            .filter(|&size| names(size))
            .map(|_| problem)
    }

    /// Whether a case that fits is one, given what is around its header.
    pub(super) fn admit<'a>(self, header: &Header<'a>, found: Found<'a>, around: Around) -> Reading<'a> {
        let unsure = || Reading::Broken(Weight::Doubtful, Problem::new(Fault::Unsure, header.text()));
        let size = found.puzzle.size();
        let is_turrets = found.puzzle.kind() == Kind::Turret;
        let two_answers =
            is_turrets && size == Size::new(1, 3) && self.previous.is_some_and(|puzzle| answer_length(puzzle) == 3);
        // An attacker's place and power, printed above the board.
        let printed =
            is_turrets && around.after_plain_header && self.previous.is_some_and(|puzzle| puzzle.size() == size);
        match header.dress {
            Dress::Labelled if printed && !header.line.contains(['"', '\'', '`', '/']) => unsure(),
            _ if !found.slight => Reading::Case(found),
            Dress::Plain if header.glued.is_some() && around.first_line && found.after.peek().is_none() => {
                Reading::Case(found)
            }
            _ if header.glued.is_some() || around.in_a_grid => Reading::Nothing,
            Dress::Listed => Reading::Nothing,
            Dress::Plain if !two_answers => Reading::Case(found),
            _ => unsure(),
        }
    }
}

/// What came before a header.
#[derive(Clone, Copy)]
pub(super) struct Around {
    pub(super) first_line: bool,
    /// The line above is a row of as many numbers, and no part of a case.
    pub(super) in_a_grid: bool,
    /// The header of the case before had no label.
    pub(super) after_plain_header: bool,
}

/// How many numbers the judge wants.
pub(super) fn answer_length(puzzle: &Puzzle) -> usize {
    match puzzle {
        Puzzle::Turret(_) => 1,
        Puzzle::Expansion(puzzle) => puzzle.speeds().len(),
    }
}
