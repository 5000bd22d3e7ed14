//! One long run, analysed by one method.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::jobs::{Experiment, Reporter};
use crate::long_runs::analysis::{Analysis, Method, collect};
use crate::long_runs::long_run::Halt;
use crate::long_runs::system::System;

/// The regenerative method gives up on a station that has served about so many customers without a cycle.
const LONGEST_FIRST_CYCLE: f64 = 2e6;

#[derive(Serialize, Deserialize)]
pub struct SingleRun {
    pub system: System,
    pub replication: u32,
    pub method: Method,
    pub batches: u32,
}

impl Experiment for SingleRun {
    const NAME: &str = "single-run";
    type Outcome = Result<Analysis, Halt>;

    fn jobs(&self) -> usize {
        1
    }

    fn run(&self, _: usize, reporter: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        let customers = self.system.expected_arrivals();
        let analysis = Analysis::new(self.method, &self.system, self.replication, self.batches)?;
        collect(&self.system, self.replication, analysis, |analysis, fraction| {
            reporter.progress(fraction, || Ok(analysis.clone()));
            let no_cycle = matches!(analysis, Analysis::Regenerative { cycles, .. } if cycles.count() == 0);
            if no_cycle && fraction * customers > self.system.warmup() as f64 + LONGEST_FIRST_CYCLE {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        })
    }
}
