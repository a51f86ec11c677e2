//! The tui part.
