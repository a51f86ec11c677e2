//! The mistakes part.
