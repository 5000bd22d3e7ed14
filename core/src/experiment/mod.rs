//! Long computations, cut into jobs that workers run.

pub mod analysis;
pub mod battery;
pub mod bugs;
pub mod bulk;
pub mod census;
pub mod cross_checks;
pub mod cycle_runs;
pub mod excerpt;
pub mod guard_sweep;
pub mod hold;
mod job;
pub mod long_run;
pub mod measure;
pub mod multipliers;
pub mod network_runs;
pub mod petri_analysis;
pub mod petri_runs;
pub mod pilots;
pub mod replications;
mod runs;
pub mod rush_days;
pub mod single_run;
pub mod system;
pub mod trial;
pub mod two_clocks;
pub mod variants;
pub mod view_costs;

pub use job::{Experiment, Reporter, Runner};
pub use runs::{Job, Progress, Run, Runs};
