//! Long computations, cut into jobs that workers run.

mod job;
pub mod long_run;
pub mod multipliers;
mod runs;

pub use job::{Experiment, Reporter, Runner};
pub use runs::{Job, Progress, Run, Runs};
