//! The compare part.
