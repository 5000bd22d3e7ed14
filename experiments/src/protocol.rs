//! Replications of the protocol under each of several guard delays.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engine::Simulation;
use crate::jobs::{Experiment, Reporter};
use crate::long_runs::long_run::SLICE;
use crate::models::protocol::{ListTooShort, Protocol, Spec, Totals};

/// Job i makes all the replications of the protocol under the i-th pair of guard delays.
#[derive(Serialize, Deserialize)]
pub struct GuardSweep {
    pub spec: Spec,
    pub guards: Vec<[f64; 2]>,
    pub replications: u32,
}

impl Experiment for GuardSweep {
    const NAME: &str = "guard-sweep";
    /// The latencies are in the reader's unit.
    type Outcome = Result<Vec<Totals>, ListTooShort>;

    fn jobs(&self) -> usize {
        self.guards.len()
    }

    fn run(&self, job: usize, reporter: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        let spec = Rc::new(Spec { guards: self.guards[job], ..self.spec.clone() });
        let replicate = |replication| {
            let mut simulation = Simulation::start(Protocol::new(spec.clone(), replication), &mut ())?;
            loop {
                let over = simulation.run(SLICE, &mut ())?;
                let Protocol { totals, scale, spec, .. } = simulation.model();
                let done = f64::from(replication) + totals.answered as f64 / spec.requests as f64;
                reporter.progress(done / f64::from(self.replications), || Ok(Vec::new()));
                if over {
                    return Ok(Totals { latencies: scale.read(totals.latencies), ..*totals });
                }
            }
        };
        (0..self.replications).map(replicate).collect()
    }
}
