//! The scene part.
