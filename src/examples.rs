//! Finding and reading the examples of every puzzle.

use crate::input;
use crate::puzzles::{self, CaseRef, Example, PuzzleRef};

/// An example, by its puzzle and its place among that puzzle's examples.
#[derive(Clone, Copy)]
pub(crate) struct ExampleRef {
    pub(crate) puzzle: PuzzleRef,
    pub(crate) index: usize,
}

impl ExampleRef {
    pub(crate) fn get(self) -> &'static Example {
        &self.puzzle.info().examples[self.index]
    }

    pub(crate) fn case(self) -> CaseRef {
        let document = input::read(self.get().text.into(), Some(self.puzzle));
        document
            .expect("a test reads every example")
            .cases
            .swap_remove(0)
            .case
    }
}

pub(crate) fn all() -> impl Iterator<Item = ExampleRef> {
    puzzles::ALL.iter().flat_map(|&puzzle| of(puzzle))
}

pub(crate) fn of(puzzle: PuzzleRef) -> impl Iterator<Item = ExampleRef> {
    (0..puzzle.info().examples.len()).map(move |index| ExampleRef { puzzle, index })
}
