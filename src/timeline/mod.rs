//! The timeline part.
