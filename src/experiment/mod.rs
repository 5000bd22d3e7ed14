//! Long computations, cut into jobs that workers run.

pub mod bugs;
pub mod census;
pub mod cross_checks;
mod job;
pub mod long_run;
pub mod measure;
pub mod multipliers;
pub mod pilots;
mod runs;
pub mod variants;

pub use job::{Experiment, Reporter, Runner};
pub use runs::{Job, Progress, Run, Runs};
