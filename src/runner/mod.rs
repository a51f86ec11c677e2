//! The runner part.
