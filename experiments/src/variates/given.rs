//! All the trials that a recipe makes of a list of uniforms.

use std::rc::Rc;

use echeancier_core::variates::{Drawer, Halt, Recipe, Trial};
use serde::{Deserialize, Serialize};

use super::TRIALS_PER_REPORT;
use crate::jobs::{Experiment, Reporter};

#[derive(Serialize, Deserialize)]
pub struct Given {
    pub recipe: Recipe,
    pub uniforms: Rc<[f64]>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Spent {
    pub trials: Rc<Vec<Trial>>,
    pub halt: Halt,
    /// How many uniforms had been taken by then, those of the unfinished trial included.
    pub taken: usize,
}

impl Experiment for Given {
    const NAME: &str = "given";
    /// `None` until it is done.
    type Outcome = Option<Spent>;

    fn jobs(&self) -> usize {
        1
    }

    fn run(&self, _: usize, reporter: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        Some(self.spend(&mut |fraction| reporter.progress(fraction, || None)))
    }
}

impl Given {
    pub fn spend(&self, progress: &mut dyn FnMut(f64)) -> Spent {
        let (mut supply, mut trials, mut used) = (self.uniforms.iter().copied(), Vec::new(), 0);
        let mut drawer = Drawer::new(&self.recipe, &mut supply);
        let halt = loop {
            match drawer.trial() {
                Ok(trial) => {
                    used += trial.uniforms.len();
                    trials.push(trial);
                }
                Err(halt) => break halt,
            }
            if (trials.len() as u64).is_multiple_of(TRIALS_PER_REPORT) {
                progress(used as f64 / self.uniforms.len() as f64);
            }
        };
        Spent { trials: trials.into(), halt, taken: self.uniforms.len() - supply.len() }
    }
}
