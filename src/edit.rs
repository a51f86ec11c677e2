//! "What if": one change to a puzzle's input, and the stack that undoes such changes.

use crate::grid::Cell;
use crate::limits::Invalid;
use crate::puzzle::Puzzle;
use crate::puzzles::expansion::Land;
use crate::puzzles::turret;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Power(Cell, u32),
    Turns(u32),
    Land(Cell, Land),
    Speeds(Vec<u64>),
}

impl Edit {
    /// Changes the puzzle, and gives the edit that changes it back.
    pub(crate) fn apply(&self, puzzle: &mut Puzzle) -> Result<Self, Invalid> {
        let (changed, undo) = match (&*puzzle, self) {
            (Puzzle::Turret(old), &Self::Power(cell, power)) => {
                let mut powers = old.powers().clone();
                let undo = Self::Power(cell, std::mem::replace(&mut powers[cell], power));
                (
                    Puzzle::Turret(turret::TurretCase::from_grid(powers, old.turns())?),
                    undo,
                )
            }
            (Puzzle::Turret(old), &Self::Turns(turns)) => (
                Puzzle::Turret(turret::TurretCase::from_grid(old.powers().clone(), turns)?),
                Self::Turns(old.turns()),
            ),
            (Puzzle::Expansion(old), &Self::Land(cell, land)) => (
                Puzzle::Expansion(old.with_land(cell, land)?),
                Self::Land(cell, old.land(cell)),
            ),
            (Puzzle::Expansion(old), Self::Speeds(speeds)) => (
                Puzzle::Expansion(old.with_speeds(speeds)?),
                Self::Speeds(old.speeds().to_vec()),
            ),
            _ => return Err(Invalid::UNEVEN_ROWS),
        };
        *puzzle = changed;
        Ok(undo)
    }
}

/// A puzzle being edited.
#[derive(Debug)]
pub(crate) struct Draft {
    puzzle: Puzzle,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
}

impl Draft {
    pub(crate) fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn edit(&mut self, edit: &Edit) -> Result<(), Invalid> {
        self.undo.push(edit.apply(&mut self.puzzle)?);
        self.redo.clear();
        Ok(())
    }

    /// Says whether there was anything to undo.
    pub(crate) fn undo(&mut self) -> bool {
        Self::reverse(&mut self.puzzle, &mut self.undo, &mut self.redo)
    }

    pub(crate) fn redo(&mut self) -> bool {
        Self::reverse(&mut self.puzzle, &mut self.redo, &mut self.undo)
    }

    fn reverse(puzzle: &mut Puzzle, from: &mut Vec<Edit>, to: &mut Vec<Edit>) -> bool {
        from.pop()
            .and_then(|edit| edit.apply(puzzle).ok())
            .map(|back| to.push(back))
            .is_some()
    }
}
