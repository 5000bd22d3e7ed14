//! Counts the customers present at the same few instants of many runs.

use std::ops::ControlFlow;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::long_run::{self, Halt};
use super::pilots::shares;
use super::{Experiment, Reporter};
use crate::engine::Scene;
use crate::models::station::{Fact, Spec, Station, Stop};

#[derive(Serialize, Deserialize)]
pub struct Census {
    pub spec: Rc<Spec>,
    pub replications: u32,
    /// In increasing order.
    pub instants: Vec<f64>,
}

impl Census {
    /// The runs end at the last instant, whatever their stop rule was.
    pub fn new(spec: &Spec, replications: u32, instants: Vec<f64>) -> Self {
        let stop = Stop { time: instants.last().copied(), ..Stop::default() };
        Self { spec: Spec { stop, ..spec.clone() }.into(), replications, instants }
    }
}

impl Experiment for Census {
    const NAME: &str = "census";
    /// The number present, run after run and instant after instant.
    type Outcome = Result<Vec<u32>, Halt>;

    fn jobs(&self) -> usize {
        shares(&self.spec, self.replications).len()
    }

    fn run(&self, job: usize, reporter: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        let share = shares(&self.spec, self.replications).swap_remove(job);
        let mut counts = Vec::new();
        for (done, replication) in share.clone().enumerate() {
            let mut report =
                |fraction| reporter.progress((done as f64 + fraction) / share.len() as f64, || Ok(Vec::new()));
            let mut instants = self.instants.iter().peekable();
            // When the clock has just passed an instant, the state is still the one that held then.
            let mut observer = |fact, scene: Scene<'_, Station>| {
                if let Fact::Advanced { .. } = fact {
                    let now = scene.model.scale().read(scene.now);
                    while instants.next_if(|&&instant| instant < now).is_some() {
                        counts.push(scene.model.present() as u32);
                    }
                }
            };
            let ended = long_run::run(&self.spec, replication, &mut observer, |_, _, fraction| {
                report(fraction);
                ControlFlow::Continue(())
            })?;
            counts.extend(instants.map(|_| ended.model().present() as u32));
            report(1.0);
        }
        Ok(counts)
    }
}
