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

pub mod expansion;
pub mod turret;

mod check;
mod cli;
mod compare;
mod edit;
mod examples;
mod export;
mod grid;
mod input;
mod limits;
mod messages;
mod mistakes;
mod moment;
mod puzzle;
mod random;
mod runner;
#[cfg(test)]
mod samples;
mod save;
mod scene;
mod text;
mod timeline;
mod trace;
mod tui;

pub use cli::run;
pub use grid::Cell;
pub use limits::Invalid;
