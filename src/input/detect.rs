//! What a line begins: a case of either puzzle, a broken one, or nothing.

use super::fault::Fault;
use super::header::{Dress, Header, Headers};
use super::lines::{Lines, marks};
use super::reading::Reading::{Broken, Case, Nothing};
use super::reading::Weight::{Doubtful, Faint, Sure};
use super::reading::{Fit, Found, Problem, Reading};
use super::words::row_length;
use super::{evidence, expansion_case, printout, turret_case};
use crate::grid::Size;
use crate::puzzle::{Kind, Puzzle};

/// How many cases ahead a row of three numbers is tried as a header.
const DEPTH: u8 = 2;
/// How many lines of text may part a header from a board that is still taken for its own.
const MOST_INTERRUPTIONS: usize = 3;

/// What came before a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Above {
    Nothing,
    /// A row of as many numbers, which is no part of a case.
    Grid,
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Detector<'s> {
    pub(super) only: Option<Kind>,
    pub(super) previous: Option<&'s Puzzle>,
}

impl Detector<'_> {
    /// Reads from a line on, by whichever of its headers the lines below bear out. `below` is the place after it.
    pub(super) fn read<'a>(
        self,
        line: &'a str,
        headers: &Headers<'a>,
        below: Lines<'a>,
        above: Above,
    ) -> (Option<Header<'a>>, Reading<'a>) {
        let reading = self.read_as(line, headers.whole.as_ref(), below, above);
        // In a comment, `#1` is a prefix and a number like any other.
        let in_comment = || {
            marks(line).0.ends_with('#')
                && below
                    .peek()
                    .is_some_and(|next| marks(next.text).0 == marks(line).0)
                && line[marks(line).0.len()..].starts_with(char::is_numeric)
        };
        let is_firm = matches!(reading, Case(Found { fit: Fit::Firm, .. }));
        let Some(tagged) = headers
            .tagged
            .filter(|_| !is_firm && above != Above::Grid && !in_comment())
        else {
            return (headers.whole, reading);
        };
        match (reading, self.read_as(line, Some(&tagged), below, above)) {
            (_, other @ Case(_))
            | (Nothing, other)
            | (Broken(..), other @ Broken(Sure, _))
            | (Broken(Faint, _), other @ Broken(Doubtful, _)) => (Some(tagged), other),
            (reading, _) => (headers.whole, reading),
        }
    }

    fn read_as<'a>(
        self,
        line: &'a str,
        header: Option<&Header<'a>>,
        below: Lines<'a>,
        above: Above,
    ) -> Reading<'a> {
        let reading = match header.map(|header| (header, self.under(header, below))) {
            Some((header, Case(found))) => self.admit(header, found, above),
            Some((header, Broken(weight, _)))
                if above == Above::Grid && (weight < Sure || header.size().cols == 3) =>
            {
                Nothing
            }
            Some((_, reading)) => reading,
            None => Nothing,
        };
        let reading = match reading {
            Nothing | Broken(Faint | Doubtful, _) if above != Above::Grid => {
                evidence::of_damaged_header(line, below)
                    .map_or(reading, |problem| Broken(Sure, problem))
            }
            reading => reading,
        };
        match reading {
            Broken(weight, problem) if self.is_printout(below.from(line).under(line)) => {
                // The first row of a board three wide, or a header that lacks its last row.
                let names_it = header
                    .zip(self.previous)
                    .is_some_and(|(header, puzzle)| header.size() == puzzle.size());
                Broken(weight.min(if names_it { Doubtful } else { Faint }), problem)
            }
            reading => reading,
        }
    }

    /// Whether the next line is a header rather than an answer. One that is called an answer must begin a firm case.
    pub(super) fn begins_case(self, mut lines: Lines, called_answer: bool) -> bool {
        let Some(line) = lines.next() else {
            return false;
        };
        match self
            .read(line.text, &Headers::of(line.text), lines, Above::Other)
            .1
        {
            Case(found) => !called_answer || found.fit == Fit::Firm,
            Broken(Sure, _)
            | Broken(
                _,
                Problem {
                    fault: Fault::Unsure,
                    ..
                },
            ) => !called_answer,
            _ => false,
        }
    }

    fn under<'a>(self, header: &Header<'a>, below: Lines<'a>) -> Reading<'a> {
        let lines = below.under(header.line);
        let reading = self.either(header, lines, DEPTH);
        if header.glued.is_some() {
            return reading;
        }
        match reading {
            reading @ (Case(_) | Broken(..)) if self.is_printout(lines) => {
                self.above_printout(header, reading)
            }
            reading @ Case(Found { fit: Fit::Firm, .. }) => reading,
            // An answer of three numbers above a real header takes that for its first row.
            _ if next_case(lines, DEPTH) == Some(Fit::Firm) => Nothing,
            Broken(
                Faint,
                problem @ Problem {
                    fault: Fault::LongRow,
                    ..
                },
            ) => Broken(Doubtful, problem),
            Broken(Faint, problem) => self.unfinished(header, lines, problem),
            reading => reading,
        }
    }

    fn either<'a>(self, header: &Header<'a>, lines: Lines<'a>, depth: u8) -> Reading<'a> {
        let next_case = |lines| next_case(lines, depth);
        let turrets = turret_case::read(header, lines, &next_case).map_or_else(
            |problem| evidence::of_turrets(header, lines, &next_case, problem),
            Case,
        );
        let expansion = expansion_case::read(header, lines).map_or_else(
            |problem| evidence::of_expansion(header, lines, problem),
            Case,
        );
        let ambiguous = || Broken(Sure, Problem::new(Fault::Ambiguous, header.text()));
        match (self.only, turrets, expansion) {
            (Some(Kind::Turret), chosen @ Case(_), _)
            | (Some(Kind::Expansion), _, chosen @ Case(_)) => chosen,
            (_, Case(turrets), Case(expansion)) => {
                match (turrets.puzzle.unjudged(), expansion.puzzle.unjudged()) {
                    (None, Some(_)) => Case(turrets),
                    (Some(_), None) => Case(expansion),
                    // A turret board would leave a drawn map unexplained.
                    _ if expansion.fit == Fit::Firm => Case(expansion),
                    _ => ambiguous(),
                }
            }
            // A full map with spaces in it is also a turret board with a row too many.
            (
                only,
                Broken(
                    Sure,
                    problem @ Problem {
                        fault: Fault::ExtraRow { .. },
                        ..
                    },
                ),
                Case(found),
            ) if found.fit == Fit::Slight => match only {
                Some(_) => Broken(Sure, problem),
                None if header.size().rows < 4 && found.puzzle.unjudged().is_none() => Case(found),
                None => ambiguous(),
            },
            // The speeds of a broken map are also a turret board of one row.
            (
                _,
                Case(Found {
                    fit: Fit::Slight, ..
                }),
                broken @ Broken(Sure, _),
            ) => broken,
            (_, reading @ Case(_), _)
            | (_, _, reading @ Case(_))
            | (_, reading, Nothing)
            | (_, Nothing, reading) => reading,
            (only, Broken(first, turrets), Broken(second, expansion)) => {
                let is_turrets = only.map_or(first > second, |kind| kind == Kind::Turret);
                Broken(
                    first.max(second),
                    if is_turrets { turrets } else { expansion },
                )
            }
        }
    }

    fn is_printout(self, lines: Lines) -> bool {
        self.previous
            .is_some_and(|puzzle| puzzle.size().area() >= 9 && printout::is_of(puzzle, lines))
    }

    fn follows_three_players(self) -> bool {
        self.previous
            .is_some_and(|puzzle| answer_length(puzzle) == 3)
    }

    /// Above a printed board, three numbers are the answer, or an attacker's place and power. But people also copy a case and change it.
    fn above_printout<'a>(self, header: &Header<'a>, reading: Reading<'a>) -> Reading<'a> {
        let (named, size) = (
            header.size(),
            self.previous.map_or(header.size(), Puzzle::size),
        );
        let from_zero = named.rows < size.rows && named.cols < size.cols;
        let from_one =
            (1..=size.rows).contains(&named.rows) && (1..=size.cols).contains(&named.cols);
        match reading {
            Case(found) if found.puzzle.kind() == Kind::Expansion => Case(found),
            // No answer counts more castles than there are cells.
            Case(found)
                if self.follows_three_players()
                    && named.rows + named.cols + header.third.count() > size.area() =>
            {
                Case(found)
            }
            Case(_) if self.follows_three_players() => {
                Broken(Doubtful, Problem::new(Fault::Unsure, header.text()))
            }
            _ if self.follows_three_players() => Nothing,
            Case(_) if header.names_a_turret() => {
                Broken(Doubtful, Problem::new(Fault::Unsure, header.text()))
            }
            Broken(weight, problem) if named != size && (from_zero || from_one) => {
                let one_row_off =
                    named == Size::new(size.rows - 1, size.cols) && header.dress == Dress::Plain;
                Broken(
                    weight.min(if one_row_off { Doubtful } else { Faint }),
                    problem,
                )
            }
            reading => reading,
        }
    }

    /// A likely header with no board under it.
    fn unfinished<'a>(
        self,
        header: &Header<'a>,
        mut lines: Lines<'a>,
        problem: Problem<'a>,
    ) -> Reading<'a> {
        let Size { rows, cols } = header.size();
        let likely = [rows, cols].iter().all(|side| (3..=10).contains(side))
            && !self.follows_three_players();
        let weight = match lines.peek() {
            None if likely => Sure,
            Some(line) if likely && row_length(line.text).is_none() => Doubtful,
            _ => Faint,
        };
        let is_text = |text| row_length(text).is_none() && Header::parse(text).is_none();
        if let Some(first) = lines.peek() {
            for _ in 0..MOST_INTERRUPTIONS {
                if !lines.next().is_some_and(|line| is_text(line.text)) {
                    break;
                }
                let is_answer = self.follows_three_players() && self.is_printout(lines);
                if !is_answer
                    && matches!(
                        self.either(header, lines, 0),
                        Case(Found { fit: Fit::Firm, .. })
                    )
                {
                    return Broken(Sure, Problem::new(Fault::Interrupted, first.text));
                }
            }
        }
        Broken(weight, problem)
    }

    /// A slight fit is a case only where somebody plainly set it out as one.
    fn admit<'a>(self, header: &Header<'a>, found: Found<'a>, above: Above) -> Reading<'a> {
        let two_answers = found.puzzle.size() == Size::new(1, 3)
            && found.puzzle.kind() == Kind::Turret
            && self.follows_three_players();
        match (header.dress, header.glued, above) {
            _ if found.fit == Fit::Firm => Case(found),
            (Dress::Plain, Some(_), Above::Nothing) if found.after.peek().is_none() => Case(found),
            (Dress::Listed, ..) | (_, Some(_), _) | (.., Above::Grid) => Nothing,
            (Dress::Plain, ..) if !two_answers => Case(found),
            _ => Broken(
                if found.puzzle.size().area() > 1 {
                    Doubtful
                } else {
                    Faint
                },
                Problem::new(Fault::Unsure, header.text()),
            ),
        }
    }
}

/// How well a case fits that has the next line for its header. Past the depth, one may.
fn next_case(lines: Lines, depth: u8) -> Option<Fit> {
    let Some(depth) = depth.checked_sub(1) else {
        return Some(Fit::Slight);
    };
    let mut lines = lines.from(lines.peek()?.text);
    let header = Header::parse(lines.next()?.text).filter(|header| header.glued.is_none())?;
    let lines = lines.under("#");
    let turrets = turret_case::read(&header, lines, &|lines| next_case(lines, depth));
    [turrets, expansion_case::read(&header, lines)]
        .into_iter()
        .flatten()
        .map(|found| found.fit)
        .max()
}

/// How many numbers the judge wants.
pub(super) fn answer_length(puzzle: &Puzzle) -> usize {
    match puzzle {
        Puzzle::Turret(_) => 1,
        Puzzle::Expansion(puzzle) => puzzle.speeds().len(),
    }
}
