//! The station under study: its start, its pilot runs so far, and what theory knows of it.

use std::rc::Rc;

use super::RUN;
use super::one_run::OneRun;
use crate::experiment::Run;
use crate::experiment::long_run::Halt;
use crate::experiment::pilots::{Outcome, Pilots};
use crate::labs::long_runs;
use crate::models::station::{Arrivals, Durations, Spec, Stop};
use crate::stats::profile::{Ensemble, Stretch};
use crate::theory::station::{Station, SteadyState};
use crate::theory::{NoAnswer, transient};
use crate::view::{Inputs, Problem, say};

const USUAL_CUSTOMERS: u64 = 1000;
const MOST_REPLICATIONS: u64 = 100_000;
const LARGEST_BACKLOG: u64 = 10_000;

pub struct Study {
    pub spec: Rc<Spec>,
    pub first: OneRun,
    pub ensemble: Ensemble,
    pub theory: Rc<Theory>,
    pub warning: Option<Problem>,
}

pub struct Theory {
    pub steady: Result<SteadyState, NoAnswer>,
    /// The expected totals of a run's first stretches. Empty unless the station is M/M/1.
    pub expected: Vec<Stretch>,
    /// Whether `expected` covers the whole of every run.
    pub whole: bool,
}

impl Study {
    /// Unless `many` runs are wanted, only the first is made.
    pub fn new(inputs: &Inputs<'_>, many: bool) -> Result<Self, Problem> {
        let empty = long_runs::read(inputs, USUAL_CUSTOMERS)?;
        let (present, warning) = present_at_start(inputs, &empty)?;
        // The cut is made afterwards, so moving it leaves the experiment as it is.
        let spec = Rc::new(Spec { present, warmup: 0, ..(*empty).clone() });
        let pilots = Pilots { spec: spec.clone(), replications: if many { replications(inputs, &spec)? } else { 1 } };

        let run = inputs.run(&pilots);
        let ensemble = pooled(inputs, &run)?;
        let first = OneRun::simulated(&pilots, run.latest(0).and_then(|first| first.as_ref().ok()), ensemble.runs > 0);
        if first.complete && first.stretches.is_empty() {
            let key = if spec.stop.time.is_some() { "until" } else { "starts" };
            return Err(Problem::new(key, say!(inputs, "no-departure")));
        }
        let theory = inputs.memo("theory", RUN, || Ok(Theory::of(&pilots)))?;
        Ok(Self { spec, first, ensemble, theory, warning })
    }

    pub fn steady_response(&self) -> Option<f64> {
        self.theory.steady.ok().map(|steady| steady.response_served)
    }
}

/// One is enough when nothing is random.
pub fn replications(inputs: &Inputs<'_>, spec: &Spec) -> Result<u32, Problem> {
    let count = if spec.is_random() { inputs.count("replications", 1..=MOST_REPLICATIONS)? } else { 1 };
    long_runs::check_work(inputs, "replications", spec, count)?;
    Ok(count as u32)
}

/// The runs that have finished.
pub fn pooled(inputs: &Inputs<'_>, run: &Run<Result<Outcome, Halt>>) -> Result<Ensemble, Problem> {
    let mut ensemble = Ensemble::default();
    for outcome in run.finished() {
        ensemble.merge(&outcome.as_ref().map_err(|&halt| long_runs::explain_halt(halt, inputs))?.ensemble);
    }
    Ok(ensemble)
}

fn present_at_start(inputs: &Inputs<'_>, spec: &Spec) -> Result<(u64, Option<Problem>), Problem> {
    match inputs.text("start") {
        "typical" => {
            let steady = inputs.memo("typical", RUN, || Ok(steady_state(spec)))?;
            if let Err(cause @ NoAnswer::Unstable { .. }) = *steady {
                return Err(Problem::new("start", long_runs::why_no_theory(cause, inputs)));
            }
            let typical = steady.ok().map(|steady| steady.mean_present.round() as u64);
            let known = typical.filter(|&present| present <= LARGEST_BACKLOG);
            Ok((known.ok_or_else(|| Problem::new("start", say!(inputs, "no-typical-state")))?, None))
        }
        "overloaded" => {
            let backlog = inputs.count("backlog", 0..=LARGEST_BACKLOG)?;
            Ok(match spec.capacity.filter(|&places| places < backlog) {
                Some(places) => (places, Some(Problem::new("backlog", say!(inputs, "backlog-full", places = places)))),
                None => (backlog, None),
            })
        }
        _ => Ok((0, None)),
    }
}

/// An overloaded station has no steady state, whether or not a formula covers its laws.
fn steady_state(spec: &Spec) -> Result<SteadyState, NoAnswer> {
    if let (Arrivals::Gaps(Durations::Law(gaps)), None, None) = (&spec.arrivals, spec.capacity, &spec.patience) {
        let load = spec.services.mean() / gaps.mean() / f64::from(spec.servers);
        if load > 1.0 || (load == 1.0 && spec.is_random()) {
            return Err(NoAnswer::Unstable { load });
        }
    }
    long_runs::in_theory(spec)?.steady_state()
}

impl Theory {
    fn of(pilots: &Pilots) -> Self {
        let (spec, length) = (&pilots.spec, pilots.length() as usize);
        let mm1 = long_runs::in_theory(spec).ok().filter(|it| *it == Station::mm1(it.arrival_rate, it.mean_service));
        let drawable = pilots.stretch_size() < transient::MAX_CUSTOMERS as u64;
        let responses = mm1.filter(|_| drawable).and_then(|Station { arrival_rate, mean_service, .. }| {
            let customers = length.min(transient::MAX_CUSTOMERS);
            transient::expected_responses(arrival_rate, mean_service, spec.present as usize, customers).ok()
        });
        let responses = responses.unwrap_or_default();
        let stretch = |chunk: &[f64]| Stretch { count: chunk.len() as u64, ..Stretch::of(chunk.iter().sum()) };
        Self {
            steady: steady_state(spec),
            expected: responses.chunks(pilots.stretch_size() as usize).map(stretch).collect(),
            whole: spec.stop == Stop { departures: Some(responses.len() as u64), ..Stop::default() },
        }
    }
}
