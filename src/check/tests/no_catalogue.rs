//! A puzzle that leaves out the optional parts: its mistakes, its own test cases, and its rules for
//! logs.

use std::io::{self, Write};
use std::sync::Arc;

use super::*;
use crate::compare::NoComparison;
use crate::grid::{Cell, Size};
use crate::puzzles::testing::Reduction;
use crate::puzzles::{Case, Format, Info, OnProgress, Parse, Puzzle, Replay, Request, Trace};
use crate::syntax::{Mismatch, Reader};
use crate::view::{LegendEntry, Message, Tile};

/// The turret puzzle, with only the methods that every puzzle must have.
struct Bare;

#[derive(Debug, PartialEq, Eq, Hash)]
struct BareCase(CaseRef);

fn bare(case: CaseRef) -> CaseRef {
    CaseRef::new(BareCase(case))
}

impl Parse for Bare {
    fn format(&self) -> Format {
        TURRET.format()
    }

    fn parse<'a>(&self, reader: &mut Reader<'_, 'a>) -> Result<CaseRef, Mismatch<'a>> {
        TURRET.parse(reader).map(bare)
    }
}

impl Puzzle for Bare {
    fn info(&self) -> &'static Info {
        TURRET.info()
    }

    fn legend(&self) -> Vec<LegendEntry> {
        TURRET.legend()
    }

    fn generate(&self, request: &Request, random: &mut Random) -> Result<CaseRef, Message> {
        TURRET.generate(request, random).map(bare)
    }
}

impl std::fmt::Display for BareCase {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl Case for BareCase {
    fn puzzle(&self) -> PuzzleRef {
        &Bare
    }

    fn size(&self) -> Size {
        self.0.size()
    }

    fn third_number(&self) -> usize {
        self.0.third_number()
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.0.tile(cell)
    }

    fn unjudged(&self) -> Option<Message> {
        self.0.unjudged()
    }

    fn solve(self: Arc<Self>) -> Answer {
        self.0.clone().solve()
    }

    fn replay(&self, on_progress: OnProgress) -> Option<Box<dyn Replay>> {
        self.0.replay(on_progress)
    }

    fn trace(&self, out: &mut dyn Trace) -> io::Result<()> {
        self.0.trace(out)
    }

    fn trace_json(&self, number: usize, out: &mut dyn Write) -> io::Result<()> {
        self.0.trace_json(number, out)
    }

    fn smaller(&self) -> Vec<Reduction<'_>> {
        let mut all: Vec<Reduction> = Vec::new();
        for reduction in self.0.smaller() {
            all.push(Box::new(move || reduction().map(bare)));
        }
        all
    }
}

/// A whole check of a program that prints 0 where `is_wrong`, and otherwise the right answer.
fn checked(is_wrong: impl Fn(&CaseRef) -> bool + Sync) -> Report {
    let solution = Modelled(|case: &CaseRef| {
        if is_wrong(case) {
            Prediction::Prints(Answer(vec![0]))
        } else {
            case.predict(&[])
        }
    });
    let (limit, bar) = (Duration::from_secs(2), ProgressBar::hidden());
    let trials = Trials::new(&solution, &Bare, limit, Duration::ZERO, in_english(&bar)).unwrap();
    let mut report = Report::new("model".to_owned(), Some(&Bare));
    let built = OnceLock::new();
    let diagnosis = plan(Vec::new(), &built).run(trials, &mut report);
    run_largest(diagnosis.unwrap(), Vec::new(), &mut report).unwrap();
    report
}

#[test]
fn a_right_program_passes_on_generated_cases() {
    assert_eq!(
        text(&checked(|_| false), Locale::ENGLISH),
        "model  Turrets\nOnly a Python, C, C++ or Java source file can be recorded.\n\
         Passed.  Tried 0 probes, 30 random cases and 3 large.\n"
    );
}

#[test]
fn a_failing_case_is_found_shrunk_and_drawn() {
    let report = checked(|case| case.size().cols > 4);
    let [finding] = &report.findings[..] else {
        panic!("{:?}", report.findings)
    };
    let case = &finding.trial.case;
    assert_eq!(
        (report.verdict(), finding.rule),
        (Verdict::WrongAnswer, None)
    );
    assert_eq!((case.size(), case.third_number()), (Size::new(4, 5), 1));
    let text = text(&report, Locale::ENGLISH);
    let words: Vec<Vec<&str>> = text
        .lines()
        .map(|line| line.split_whitespace().collect())
        .collect();
    for line in case.to_string().lines() {
        let wanted: Vec<&str> = line.split(' ').collect();
        assert!(
            words.iter().any(|shown| shown.starts_with(&wanted)),
            "{text}"
        );
    }
    assert!(text.contains("yours  0"), "{text}");
}

#[test]
fn a_failure_on_only_the_largest_cases_is_put_down_to_the_limits() {
    let report = checked(|case| case.size().area() > 64);
    assert_eq!(broken(&report), ids([RuleRef::LIMITS.0]));
}

#[test]
fn compare_says_that_it_cannot_read_the_log() {
    let case = bare(samples::case(samples::DETOUR));
    let why = compare::compare(&case, samples::DETOUR).unwrap_err();
    assert_eq!(why, NoComparison::Unsupported);
    assert_eq!(
        compare::report::no_comparison(&case, why, "debug.log", Locale::ENGLISH),
        "compare cannot read the debug output of Turrets; gridstep check can still find a failing case"
    );
}
