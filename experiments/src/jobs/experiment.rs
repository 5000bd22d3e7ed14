//! What an experiment must provide for a worker to run it.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A computation made of independent, numbered jobs.
///
/// A job's outcome depends only on the experiment and the job's number, so results do not
/// depend on how many workers there are.
pub trait Experiment: Serialize + DeserializeOwned {
    /// Tells a worker which type it has been sent.
    const NAME: &str;
    type Outcome: Serialize + DeserializeOwned + 'static;

    fn jobs(&self) -> usize;

    fn run(&self, job: usize, reporter: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome;
}

/// Receives a job's progress, with a way to get its encoded outcome so far if it wants it.
pub type Listener<'a> = &'a mut dyn FnMut(f64, &dyn Fn() -> Vec<u8>);

/// Lets a long job show its results as they come.
pub struct Reporter<'a, T>(Listener<'a>, PhantomData<T>);

impl<T: Serialize> Reporter<'_, T> {
    /// Call it every few milliseconds of work: `so_far` runs only when the page is due an update.
    pub fn progress(&mut self, fraction: f64, so_far: impl Fn() -> T) {
        (self.0)(fraction, &|| encode(&so_far()));
    }
}

/// An experiment's type, erased so that a chapter can list those it uses.
#[derive(Clone, Copy)]
pub struct Runner {
    pub name: &'static str,
    /// From an encoded experiment and a job's number to the encoded outcome.
    pub run: fn(&[u8], usize, Listener<'_>) -> Vec<u8>,
}

impl Runner {
    pub const fn of<E: Experiment>() -> Self {
        Self {
            name: E::NAME,
            run: |experiment, job, listener| {
                encode(&decode::<E>(experiment).run(job, &mut Reporter(listener, PhantomData)))
            },
        }
    }
}

pub(super) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("experiments and outcomes are plain data")
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the page and its workers run the same code")
}

/// Runs one job as a worker would, with the experiment and its outcome encoded on the way.
#[cfg(test)]
pub fn outcome_of<E: Experiment>(experiment: &E, job: usize) -> E::Outcome {
    decode(&(Runner::of::<E>().run)(&encode(experiment), job, &mut |_, _| {}))
}
