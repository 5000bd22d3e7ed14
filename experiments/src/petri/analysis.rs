//! The analyses of a Petri net, which may go through many states.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::jobs::{Experiment, Reporter};
use crate::models::petri::Net;
use crate::models::petri::timed::{Conflicts, Firing};
use crate::theory::petri::Report;
use crate::theory::petri::chain::{self, LongRun, NoChain};

#[derive(Serialize, Deserialize)]
pub struct Reachability(pub Rc<Net>);

impl Experiment for Reachability {
    const NAME: &str = "petri-reachability";
    /// `None` while it runs.
    type Outcome = Option<Report>;

    fn jobs(&self) -> usize {
        1
    }

    fn run(&self, _: usize, reporter: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        Some(Report::of(&self.0, &mut |share| reporter.progress(share, || None)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct PetriChain(pub Rc<Net>, pub Firing, pub Conflicts);

impl Experiment for PetriChain {
    const NAME: &str = "petri-chain";
    type Outcome = Result<(LongRun, usize), NoChain>;

    fn jobs(&self) -> usize {
        1
    }

    fn run(&self, _: usize, _: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        chain::solve(&self.0, self.1, self.2)
    }
}
