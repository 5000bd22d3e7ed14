//! Rewinding by replay: no model needs undo code.

use std::ops::RangeInclusive;

use super::{Model, Scene, Simulation};

/// Routines are compiled once for each type of observer. Whatever steps a model shares this one, to keep the download small.
pub type AnyObserver<'a, M> = &'a mut dyn FnMut(<M as Model>::Fact, Scene<'_, M>);

/// With the most, a replay covers at most 1/32 of the run.
const CHECKPOINTS: RangeInclusive<usize> = 4..=64;

/// The copies of a large state are fewer, so that together they hold about so many notices, customers and servers.
const MOST_ITEMS: usize = 1_500_000;

/// Why a timeline goes no further.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending<F> {
    Finished,
    /// The routine of the next event fails.
    Fault(F),
    TooLong,
}

/// A whole run, any step of which can be visited.
pub struct Timeline<M: Model> {
    /// Copies of the simulation after 0, `spacing`, 2 × `spacing`… events.
    checkpoints: Vec<Simulation<M>>,
    spacing: u64,
    pub last_step: u64,
    pub ending: Ending<M::Fault>,
}

impl<M: Model + Clone> Timeline<M> {
    /// Runs `model` once under `observer`, for at most `limit` events.
    pub fn record(model: M, limit: u64, observer: AnyObserver<'_, M>) -> Result<Self, M::Fault> {
        Self::record_large(model, |_| 0, limit, observer)
    }

    /// As [`record`](Self::record), for a model that may hold many `items`: customers and servers, say.
    pub fn record_large(
        model: M,
        items: fn(&M) -> usize,
        limit: u64,
        mut observer: AnyObserver<'_, M>,
    ) -> Result<Self, M::Fault> {
        let size = |simulation: &Simulation<M>| items(simulation.model()) + simulation.list().length();
        let mut simulation = Simulation::start(model, &mut observer)?;
        let mut checkpoints = vec![simulation.clone()];
        let mut spacing = 16;
        let mut last_step = 0;
        let ending = loop {
            match simulation.run(1, &mut observer) {
                Ok(true) => break Ending::Finished,
                Err(fault) => break Ending::Fault(fault),
                Ok(false) if last_step == limit => break Ending::TooLong,
                Ok(false) => last_step += 1,
            }
            if last_step % spacing != 0 {
                continue;
            }
            checkpoints.push(simulation.clone());
            let is_heavy = || checkpoints.iter().map(size).sum::<usize>() > MOST_ITEMS;
            if checkpoints.len() > *CHECKPOINTS.end() || checkpoints.len() > *CHECKPOINTS.start() && is_heavy() {
                spacing *= 2;
                checkpoints.retain(|checkpoint| checkpoint.steps() % spacing == 0);
            }
        };
        Ok(Self { checkpoints, spacing, last_step, ending })
    }

    #[cfg(test)]
    pub fn copies(&self) -> usize {
        self.checkpoints.len()
    }

    /// The simulation after `step` events, or after the last if there are fewer.
    pub fn at(&self, step: u64) -> Simulation<M> {
        let step = step.min(self.last_step);
        let mut simulation = self.checkpoints[(step / self.spacing) as usize].clone();
        let mut nobody: AnyObserver<'_, M> = &mut |_, _| {};
        let replay = simulation.run(step % self.spacing, &mut nobody);
        debug_assert!(replay.is_ok(), "these events ran once without a fault");
        simulation
    }
}
