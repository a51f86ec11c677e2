//! The check part.
