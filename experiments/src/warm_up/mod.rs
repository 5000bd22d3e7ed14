//! Pilot runs, which show how long the start is remembered.

pub mod census;
pub mod pilots;
