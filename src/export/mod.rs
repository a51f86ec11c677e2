//! The export part.
