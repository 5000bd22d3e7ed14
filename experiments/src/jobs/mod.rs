//! The job scheduler: what an experiment is, and which of its jobs a lab still waits for.

mod experiment;
mod runs;

#[cfg(test)]
pub use experiment::outcome_of;
pub use experiment::{Experiment, Reporter, Runner};
pub use runs::{Job, Progress, Run, Runs};
