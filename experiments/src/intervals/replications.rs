//! Independent replications of a run, each reduced to its mean response time.

use std::ops::{ControlFlow, Range};

use serde::{Deserialize, Serialize};

use crate::jobs::{Experiment, Reporter};
use crate::long_runs::long_run::Halt;
use crate::long_runs::system::{Ended, System};

#[derive(Serialize, Deserialize)]
pub struct Replications {
    pub system: System,
    /// Their numbers, which address the random streams.
    pub numbers: Range<u32>,
}

/// The mean response of one replication; `None` if it ends within its warm-up.
pub fn mean_response(system: &System, number: u32, mut progress: impl FnMut(f64)) -> Result<Option<f64>, Halt> {
    let Ended { kept, responses, .. } = system.run(number, &mut (), |(), fraction| {
        progress(fraction);
        ControlFlow::Continue(())
    })?;
    Ok((kept > 0).then(|| responses / kept as f64))
}

/// Cuts `numbers` into jobs of some tens of milliseconds, each number costing so many `customers`.
pub fn cut(numbers: &Range<u32>, customers: f64) -> Vec<Range<u32>> {
    let size = ((100_000.0 / customers.max(100.0)) as usize).max(numbers.len().div_ceil(250)).max(1);
    numbers.clone().step_by(size).map(|first| first..numbers.end.min(first + size as u32)).collect()
}

impl Replications {
    fn groups(&self) -> Vec<Range<u32>> {
        cut(&self.numbers, self.system.expected_work())
    }
}

impl Experiment for Replications {
    const NAME: &str = "replication-means";
    type Outcome = Result<Vec<Option<f64>>, Halt>;

    fn jobs(&self) -> usize {
        self.groups().len()
    }

    fn run(&self, job: usize, reporter: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        let group = self.groups().swap_remove(job);
        let mut means = Vec::new();
        for number in group.clone() {
            let mean = mean_response(&self.system, number, |fraction| {
                reporter.progress((means.len() as f64 + fraction) / group.len() as f64, || Ok(Vec::new()));
            })?;
            means.push(mean);
        }
        Ok(means)
    }
}
