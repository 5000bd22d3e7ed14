//! The methods that make a confidence interval from a single run, fed one response time at a time.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::long_run::Halt;
use super::system::System;
use super::watcher::Watcher;
use crate::models::station::Stop;
use crate::stats::Undefined;
use crate::stats::batches::{BatchMeans, BatchSeries};
use crate::stats::interval::Interval;
use crate::stats::regenerative::Cycles;
use crate::stats::spectral::{Fit, Spectral};
use crate::stats::tally::Tally;

/// The spectral method is meant for 100 to 200 batch means.
const SPECTRAL_SERIES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Method {
    Replications,
    Batches,
    Regenerative,
    Spectral,
    /// Takes the customers of one run as independent, which they are not.
    Naive,
}

impl Method {
    pub const ALL: [Self; 5] = [Self::Replications, Self::Batches, Self::Regenerative, Self::Spectral, Self::Naive];
}

/// An interval, and how many replications, batches, cycles or customers it is made from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub interval: Interval,
    pub count: u64,
}

impl Estimate {
    pub fn student(tally: &Tally, level: f64) -> Result<Self, Undefined> {
        Ok(Self { interval: tally.interval(level)?, count: tally.count() })
    }

    pub fn of_means(means: &[f64], level: f64) -> Result<Self, Undefined> {
        Self::student(&means.iter().copied().collect(), level)
    }

    /// The s of the standard error s / √n.
    pub fn stdev(&self) -> f64 {
        self.interval.standard_error * (self.count as f64).sqrt()
    }
}

/// Runs one replication into `collector`. Now and then `pause` gets it, with the fraction done.
pub fn collect<C: Watcher>(
    system: &System,
    replication: u32,
    mut collector: C,
    pause: impl FnMut(&C, f64) -> ControlFlow<()>,
) -> Result<C, Halt> {
    if system.warmup() == 0 && system.present() == 0 {
        collector.emptied();
    }
    system.run(replication, &mut collector, pause)?;
    Ok(collector)
}

/// How many responses a run keeps. Unless a count of departures alone ends it, that takes a run to find out.
pub fn kept(system: &System, replication: u32) -> Result<u64, Halt> {
    match system.stop() {
        Stop { departures: Some(count), time: None, starts: None } if system.is_endless() => {
            Ok(count.saturating_sub(system.warmup()))
        }
        _ => Ok(system.run(replication, &mut (), |_, _| ControlFlow::Continue(()))?.kept),
    }
}

/// What a method has gathered so far.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Analysis {
    Batches {
        batches: BatchMeans,
        means: Vec<f64>,
        wanted: usize,
    },
    /// `open` is the (Y, d) of the cycle under way, once one has begun.
    Regenerative {
        cycles: Cycles,
        open: Option<(f64, f64)>,
    },
    Spectral(BatchSeries),
    Naive(Tally),
}

impl Analysis {
    /// Only batch means needs the run's length beforehand, to cut it into so many `batches`.
    pub fn new(method: Method, system: &System, replication: u32, batches: u32) -> Result<Self, Halt> {
        Ok(match method {
            Method::Batches => Self::Batches {
                batches: BatchMeans::new(kept(system, replication)? / u64::from(batches)),
                means: Vec::new(),
                wanted: batches as usize,
            },
            Method::Regenerative => Self::Regenerative { cycles: Cycles::default(), open: None },
            Method::Spectral => Self::Spectral(BatchSeries::new(1, SPECTRAL_SERIES)),
            Method::Naive | Method::Replications => Self::Naive(Tally::default()),
        })
    }

    pub fn estimate(&self, level: f64) -> Result<Estimate, Undefined> {
        match self {
            Self::Batches { batches, .. } => Estimate::student(batches.means(), level),
            Self::Regenerative { cycles, .. } => {
                Ok(Estimate { interval: cycles.ratio(level)?.student, count: cycles.count() })
            }
            Self::Spectral(series) => Ok(Estimate {
                interval: Spectral::of(series.means(), Fit::default(), level)?.interval,
                count: series.means().len() as u64 * series.batch_size(),
            }),
            Self::Naive(tally) => Estimate::student(tally, level),
        }
    }
}

impl Watcher for Analysis {
    #[inline(always)]
    fn completed(&mut self, response: f64) {
        match self {
            Self::Batches { batches, means, wanted } if means.len() < *wanted => {
                if let Some(mean) = batches.add(response) {
                    means.push(mean);
                }
            }
            Self::Regenerative { open: Some((total, length)), .. } => {
                *total += response;
                *length += 1.0;
            }
            Self::Spectral(series) => series.add(response),
            Self::Naive(tally) => tally.add(response),
            // Past the last batch, or before the first cycle.
            Self::Batches { .. } | Self::Regenerative { .. } => {}
        }
    }

    #[inline]
    fn emptied(&mut self) {
        if let Self::Regenerative { cycles, open } = self
            && let Some((total, length)) = open.replace((0.0, 0.0))
        {
            cycles.add(total, length);
        }
    }
}

/// Several methods share one run.
impl Watcher for Vec<Analysis> {
    #[inline]
    fn completed(&mut self, response: f64) {
        self.iter_mut().for_each(|analysis| analysis.completed(response));
    }

    fn emptied(&mut self) {
        self.iter_mut().for_each(Watcher::emptied);
    }
}
