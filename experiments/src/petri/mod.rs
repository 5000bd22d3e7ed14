//! The analyses of a Petri net, and its timed runs.

pub mod analysis;
pub mod runs;
