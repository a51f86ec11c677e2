//! Exact engines for two grid puzzles, and the `gridstep` command that shows them.
//!
//! ```
//! use gridstep::{expansion, turret};
//!
//! let puzzle = turret::Puzzle::new(&[[1, 0, 0], [0, 20, 0], [0, 0, 0]], 1)?;
//! assert_eq!(turret::Engine::new(&puzzle).solve(), 13);
//!
//! let puzzle = expansion::Puzzle::new(&["1...2"], &[2, 1])?;
//! assert_eq!(expansion::Engine::new(puzzle).solve(), [3, 2]);
//! # Ok::<(), gridstep::Invalid>(())
//! ```

/// The expansion game: 확장 게임, Baekjoon 16920.
pub mod expansion {
    pub use crate::puzzles::expansion::{Engine, ExpansionCase as Puzzle, Move};
}

/// The turret puzzle: 포탑 부수기, "Destroy the Turret", on `CodeTree`.
pub mod turret {
    pub use crate::puzzles::turret::{Engine, Turn, TurretCase as Puzzle};
}

mod check;
mod cli;
mod compare;
mod examples;
mod export;
mod grid;
mod input;
mod limits;
mod locale;
mod puzzles;
mod random;
mod record;
mod report;
mod runner;
#[cfg(test)]
mod samples;
mod save;
mod syntax;
mod text;
mod timeline;
mod trace;
mod tui;
mod view;

pub use cli::run;
pub use grid::Cell;
pub use limits::Invalid;
