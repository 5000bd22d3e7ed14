//! A program's replications. Its measures and its horizon are known only once it has run, so a pilot run comes first.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Measure, Statistic, program_path};
use crate::engine::Simulation;
use crate::jobs::{Experiment, Reporter};
use crate::models::program::{Fault, Horizon};
use crate::programs::{Result, Setup, run_before};

const MOST_MEASURES: usize = 2000;
/// A larger value could overflow when it is squared and summed.
const LARGEST: f64 = 1e100;

/// A scenario's program, with what its pilot has found.
#[derive(Clone, Serialize, Deserialize)]
pub struct Studied {
    setup: Setup,
    /// In the order of a replication's values. They come from the pilots.
    pub names: Vec<String>,
    /// The names of the measures that have a path.
    pub with_paths: Vec<String>,
    /// The time at which the pilot ended.
    pub end: f64,
    /// The time of the pilot's last event, if it then had nothing left to do before its stop time.
    pub idle_from: Option<f64>,
    /// Why its pilot failed, which spares the replications.
    pub failure: Option<Box<Fault>>,
}

/// What a program's first replication shows of it.
#[derive(Serialize, Deserialize)]
pub struct Pilot {
    pub names: Vec<String>,
    pub with_paths: Vec<String>,
    pub end: f64,
    pub idle_from: Option<f64>,
    /// `None` if it never calls `run`.
    pub horizon: Option<Horizon>,
    pub events: u64,
}

/// Job i is the pilot of the i-th, which comes with the number of its first replication.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pilots(pub Vec<(Studied, u32)>);

impl Studied {
    pub fn new(setup: Setup) -> Self {
        Self { setup, names: Vec::new(), with_paths: Vec::new(), end: 0.0, idle_from: None, failure: None }
    }

    pub fn measures(&self) -> Vec<Measure> {
        let measure = |name: &String| Measure {
            owner: name.clone(),
            quantity: "",
            statistic: Statistic::Given,
            is_trivial: false,
        };
        self.names.iter().map(measure).collect()
    }

    /// NaN stands for a measure that this replication does not give.
    pub fn replicate(&self, replication: u32, progress: &mut dyn FnMut(f64)) -> Result<Vec<f64>> {
        self.failure.clone().map_or(Ok(()), Err)?;
        let simulation = self.setup.run(replication, progress)?;
        let mut found = BTreeMap::from_iter(checked(simulation.model().measures())?);
        let values = Vec::from_iter(self.names.iter().map(|name| found.remove(name).unwrap_or(f64::NAN)));
        if let Some(name) = found.keys().next() {
            return Err(Fault::new("late-measure", &[name]));
        }
        // Its statistics would be those of the warm-up.
        let is_too_short = simulation.model().horizon().is_some_and(|horizon| Some(simulation.now()) < horizon.warmup);
        Ok(if is_too_short { vec![f64::NAN; values.len()] } else { values })
    }

    /// The measure at this place among the `names`, as [`Reading::Path`](super::Reading::Path) gives it.
    pub fn path(
        &self,
        replication: u32,
        measure: usize,
        until: f64,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Vec<f64>> {
        let machine = self.setup.untraced_machine(replication);
        program_path::of(machine, &self.names[measure], until, progress)
    }

    fn pilot(&self, replication: u32) -> Result<Pilot> {
        let simulation = self.setup.run(replication, &mut |_| {})?;
        let given = checked(simulation.model().measures())?.into_iter().map(|(name, _)| name);
        let names = Vec::from_iter(given.chain(self.setup.program().results.iter().map(|name| name.to_string())));
        let (machine, end) = (simulation.model(), simulation.now());
        let has_run_dry = simulation.list().length() == 0 && machine.horizon().is_some_and(|it| it.until == Some(end));
        Ok(Pilot {
            idle_from: if has_run_dry { self.last_event_before(end, replication)? } else { None },
            names,
            with_paths: machine.names_with_totals(),
            end,
            horizon: machine.horizon(),
            events: simulation.steps(),
        })
    }

    /// `None` if some event comes at the very `end`, besides the end itself.
    fn last_event_before(&self, end: f64, replication: u32) -> Result<Option<f64>> {
        let mut simulation = Simulation::start(self.setup.untraced_machine(replication), &mut ())?;
        run_before(&mut simulation, end)?;
        Ok((simulation.list().length() == 1).then(|| simulation.now()))
    }
}

fn checked(measures: Vec<(String, f64)>) -> Result<Vec<(String, f64)>> {
    let mut names = BTreeSet::new();
    for (name, value) in &measures {
        match names.insert(name) {
            _ if names.len() > MOST_MEASURES => return Err(Fault::new("too-many-measures", &[&MOST_MEASURES])),
            _ if value.abs() > LARGEST => return Err(Fault::new("huge-measure", &[name])),
            false => return Err(Fault::new("same-measure", &[name])),
            true => {}
        }
    }
    Ok(measures)
}

impl Experiment for Pilots {
    const NAME: &str = "study-pilots";
    type Outcome = Result<Pilot>;

    fn jobs(&self) -> usize {
        self.0.len()
    }

    fn run(&self, job: usize, _: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        let (studied, replication) = &self.0[job];
        studied.pilot(*replication)
    }
}
