//! The error and the work of a fixed increment, for several increments.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::log::mean;
use super::{Halt, Limits, Log, TwoClocks};
use crate::jobs::{Experiment, Reporter};
use crate::models::station::Spec;

pub const LIMITS: Limits = Limits { events: 300_000, ticks: 20_000_000 };

/// A job for each increment.
#[derive(Serialize, Deserialize)]
pub struct Sweep {
    pub spec: Rc<Spec>,
    pub increments: Vec<f64>,
}

/// How a run went under one clock.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Account {
    pub mean_response: Option<f64>,
    pub mean_wait: Option<f64>,
    /// Moves of the clock, plus events.
    pub work: u64,
    /// How long a customer kept its server, on average.
    pub mean_service: Option<f64>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Comparison {
    pub next_event: Account,
    pub fixed: Account,
}

impl Comparison {
    /// In the mean response, as a share of the true one.
    pub fn error(&self) -> Option<f64> {
        let exact = self.next_event.mean_response.filter(|&exact| exact > 0.0)?;
        Some((self.fixed.mean_response? - exact) / exact)
    }
}

impl Experiment for Sweep {
    const NAME: &str = "increments";
    type Outcome = Result<Comparison, Halt>;

    fn jobs(&self) -> usize {
        self.increments.len()
    }

    fn run(&self, job: usize, _: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        let runs = TwoClocks::run(&self.spec, self.increments[job], LIMITS)?;
        let account = |log: &Log, moves: u64| {
            let held: Vec<f64> = log.visits.iter().filter_map(|visit| Some(visit.exit? - visit.start?)).collect();
            Account {
                mean_response: log.mean_response(f64::INFINITY, self.spec.warmup).map(|mean| runs.scale.read(mean)),
                mean_wait: log.mean_wait(f64::INFINITY, self.spec.warmup).map(|mean| runs.scale.read(mean)),
                work: moves + log.executions.len() as u64,
                mean_service: mean(&held).map(|mean| runs.scale.read(mean)),
            }
        };
        let jumps = runs.next_event.moves(f64::INFINITY);
        Ok(Comparison { next_event: account(&runs.next_event, jumps as u64), fixed: account(&runs.fixed, runs.ticks) })
    }
}
