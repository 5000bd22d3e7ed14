//! What ends a run, whether the study estimates a finite run or the long run, and theory in the second case.

use super::fields::UNTIL;
use super::outcomes::Study;
use super::plan::{Plan, Planned};
use crate::experiments::jobs::Run;
use crate::experiments::study::{Measure, Model, SteadyState, SteadyStates};
use crate::lab::Inputs;
use crate::language::say;
use crate::models::activity_cycles::{load, rules};
use crate::models::network::Spec;
use crate::models::program;
use crate::settings::Problem;
use crate::theory::network::{Solution, ratio};

#[derive(Clone, Copy, PartialEq)]
pub struct Horizon {
    pub end: End,
    /// Whether the model would run for ever, and by the same rules, if it were not stopped.
    pub could_go_on: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Time(f64),
    /// The doors close then, and the run goes on until everyone has left.
    Close(f64),
    /// A number of customers, unless a stop time comes first.
    Count {
        until: Option<f64>,
    },
    NothingLeft,
    /// What it gives to `run`, if it calls it.
    Program(Option<program::Horizon>),
}

impl Horizon {
    pub fn stop_time(self) -> Option<f64> {
        match self.end {
            End::Time(until) => Some(until),
            End::Count { until } => until,
            End::Program(horizon) => horizon?.until,
            End::Close(_) | End::NothingLeft => None,
        }
    }

    /// The warm-up of a program's run, whether its text or the form gives it.
    pub fn program_warmup(self) -> Option<f64> {
        if let End::Program(horizon) = self.end { horizon?.warmup } else { None }
    }
}

/// What is known of each scenario's steady state.
pub struct Theory(Option<Run<SteadyState>>);

impl Theory {
    /// A study with no warm-up asks for none.
    pub fn of(inputs: &Inputs<'_>, plan: &Plan) -> Self {
        let endless = |scenario: &Planned| match &scenario.built.model {
            Model::Network(spec) if aims_at_long_run(plan, scenario) => spec.endless().ok(),
            _ => None,
        };
        let specs = Vec::from_iter(plan.scenarios.iter().map(endless));
        Self(specs.iter().any(Option::is_some).then(|| inputs.run(&SteadyStates(specs))))
    }

    pub fn none() -> Self {
        Self(None)
    }

    fn of_scenario(&self, scenario: usize) -> Option<&SteadyState> {
        self.0.as_ref()?.latest(scenario)
    }
}

fn aims_at_long_run(plan: &Plan, scenario: &Planned) -> bool {
    match scenario.built.horizon.end {
        End::Program(_) => scenario.built.horizon.program_warmup().is_some(),
        _ => plan.warmup > 0.0 && scenario.built.horizon.could_go_on,
    }
}

impl Study {
    /// Whether a scenario's means stand for the long run.
    pub fn is_long_run(&self, scenario: usize) -> bool {
        self.planned(scenario).is_some_and(|(plan, planned)| aims_at_long_run(plan, planned))
            && !self.is_overloaded(scenario)
    }

    fn is_overloaded(&self, scenario: usize) -> bool {
        match self
            .planned(scenario)
            .filter(|(plan, planned)| aims_at_long_run(plan, planned))
            .map(|(_, planned)| &planned.built.model)
        {
            Some(Model::Diagram(diagram)) => {
                load::overload(diagram, &rules::holdings(diagram).unwrap_or_default()).is_some()
            }
            _ => matches!(self.theory.of_scenario(scenario), Some(SteadyState::None)),
        }
    }

    /// The steady-state value of a scenario's measure, if the study estimates it and a formula gives it.
    pub fn exact(&self, scenario: usize, measure: &Measure) -> Option<f64> {
        match (self.theory.of_scenario(scenario)?, &self.planned(scenario)?.1.built.model) {
            (SteadyState::Exact(solution), Model::Network(spec)) => in_steady_state(spec, solution, measure),
            _ => None,
        }
    }

    /// A stop time that is left from a long run makes a program's day mostly idle.
    pub fn idle_warning(&self, inputs: &Inputs<'_>) -> Option<Problem> {
        self.runs.as_ref()?.plan.scenarios.iter().find_map(|planned| {
            let Model::Program(studied) = &planned.built.model else { return None };
            let (last, warmup) = (studied.idle_from?, planned.built.horizon.program_warmup().unwrap_or(0.0));
            let id = if last < warmup { "idle-before-warmup" } else { "idle-before-stop" };
            let message = say!(inputs, id, name = planned.name(inputs), last = last, until = studied.end);
            (last < warmup.max(studied.end / 2.0)).then(|| Problem::new(UNTIL.key, message))
        })
    }

    /// What a scenario's means estimate.
    pub fn horizon_sentence(&self, inputs: &Inputs<'_>, scenario: usize) -> String {
        let Some((plan, planned)) = self.planned(scenario) else { return say!(inputs, "horizon-data") };
        let end = match planned.built.horizon.end {
            End::Time(until) => say!(inputs, "end-time", time = until),
            End::Close(close) => say!(inputs, "end-close", time = close),
            End::Count { until: None } => say!(inputs, "end-count"),
            End::Count { until: Some(until) } => say!(inputs, "end-count-or-time", time = until),
            End::NothingLeft => say!(inputs, "end-nothing-left"),
            End::Program(None) => return say!(inputs, "horizon-no-clock"),
            End::Program(Some(program::Horizon { until, warmup })) => {
                let end = say!(
                    inputs,
                    if until.is_some() { "end-program-or-time" } else { "end-program" },
                    time = until.unwrap_or(0.0)
                );
                let id = if warmup.is_some() { "horizon-program-cut" } else { "horizon-finite" };
                return say!(inputs, id, end = end, warmup = warmup.unwrap_or(0.0));
            }
        };
        let id = match plan.warmup {
            0.0 => "horizon-finite",
            _ if self.is_overloaded(scenario) => "horizon-overloaded",
            _ if self.is_long_run(scenario) => "horizon-long-run",
            _ => "horizon-finite-cut",
        };
        say!(inputs, id, end = end, warmup = plan.warmup)
    }

    /// The same for all the scenarios at once.
    pub fn horizons_sentence(&self, inputs: &Inputs<'_>) -> String {
        let sentences =
            Vec::from_iter((0..self.scenarios.len()).map(|scenario| self.horizon_sentence(inputs, scenario)));
        let finite = Vec::from_iter((0..sentences.len()).filter(|&scenario| !self.is_long_run(scenario)));
        match finite.len() {
            _ if sentences.iter().all(|sentence| *sentence == sentences[0]) => sentences[0].clone(),
            0 => say!(inputs, "horizons-long-run"),
            count if count == sentences.len() => say!(inputs, "horizons-finite"),
            count => say!(inputs, "horizons-mixed", count = count, numbers = super::words::numbers(&finite)),
        }
    }
}

fn in_steady_state(spec: &Spec, solution: &Solution, measure: &Measure) -> Option<f64> {
    if measure.statistic.suffix().is_some() {
        return None;
    }
    let Some(index) = spec.stations.iter().position(|station| station.name == measure.owner) else {
        let counted = (0..spec.stations.len()).filter(|&station| spec.thinking() != Some(station));
        return match (&*measure.owner, measure.quantity) {
            ("", "response") => solution.response,
            ("", "throughput") => Some(solution.throughput),
            ("", "present") => Some(counted.map(|station| solution.stations[station].present()).sum()),
            (class, "response") => solution.classes[spec.classes.iter().position(|other| other == class)?],
            _ => None,
        };
    };
    let (station, figures) = (&spec.stations[index], solution.stations[index]);
    match measure.quantity {
        "waiting" => Some(figures.waiting),
        "present" => Some(figures.present()),
        "utilisation" => Some(figures.working / f64::from(station.servers?)),
        // Little's law gives the wait of all who join the queue, which is that of those who start only if none gives up.
        "wait" if station.patience.is_none() && !station.never_queues() => ratio(figures.waiting, figures.throughput),
        _ => None,
    }
}
