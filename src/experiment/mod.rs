//! Long computations, cut into jobs that workers run.

pub mod census;
mod job;
pub mod long_run;
pub mod multipliers;
pub mod pilots;
mod runs;

pub use job::{Experiment, Reporter, Runner};
pub use runs::{Job, Progress, Run, Runs};
