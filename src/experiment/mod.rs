//! Long computations, cut into jobs that workers run.

pub mod analysis;
pub mod excerpt;
mod job;
pub mod long_run;
pub mod replications;
mod runs;
pub mod single_run;
pub mod trial;

pub use job::{Experiment, Reporter, Runner};
pub use runs::{Job, Progress, Run, Runs};
