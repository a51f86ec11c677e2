//! Random legal inputs.
