//! One description, handed to the simulator and to three solvers.

mod parameter;
mod side_by_side;
mod sweep;

use std::rc::Rc;

pub use side_by_side::page as side_by_side;
pub use sweep::page as sweep;

use crate::experiment::network_runs::{Pace, Replicated, Simulate, Solve};
use crate::labs::long_runs::MOST_CUSTOMERS;
use crate::labs::network_model::Model;
use crate::labs::{estimates, queue};
use crate::models::network::{Spec, Stop};
use crate::models::station;
use crate::stats::interval::Interval;
use crate::theory::network::flows::overflow;
use crate::theory::network::{Solution, Solver};
use crate::view::Place::Stage;
use crate::view::block::{Block, Control, Page, Panel};
use crate::view::{Field, Inputs, Kind, Problem, Tone, capitalised, say};

const FIGURES: &[&str] = &["utilisation", "waiting", "present", "stay", "flow"];
const PLOTS: &[&str] = &["response", "throughput", "utilisation", "waiting", "present", "stay", "flow"];

pub const FIELDS: &[Field] = &[
    Field::new("replications", Kind::Text, Stage).or("10"),
    Field::new("customers", Kind::Text, Stage).or("10000"),
    Field::new("warmup", Kind::Text, Stage).or("1000"),
    Field::choice("figure", FIGURES, Stage),
    Field::new("sweep", Kind::Text, Stage).resetting(&["values"]),
    Field::new("values", Kind::List, Stage),
    Field::choice("plot", PLOTS, Stage),
    Field::new("station", Kind::Text, Stage).or("1"),
];

/// The messages that name the simulation and each of [`Solver::ALL`].
const SOLVERS: [&str; 4] = ["simulation", "exact", "markov", "approximate"];

/// A value of a solution: one of [`PLOTS`], at that `station` if it concerns one.
fn figure(name: &str, spec: &Spec, station: usize, solution: &Solution) -> Option<f64> {
    let figures = solution.stations[station];
    match name {
        "response" => solution.response,
        "throughput" => Some(solution.throughput),
        "utilisation" => Some(figures.working / f64::from(spec.stations[station].servers?)),
        "waiting" => Some(figures.waiting),
        "present" => Some(figures.present()),
        "stay" => figures.stay(),
        _ => Some(figures.throughput),
    }
}

/// What is known so far of one network. Where there is no answer, there is a reason.
struct Answers {
    replications: Result<Vec<Replicated>, String>,
    solved: Vec<Result<Solution, String>>,
}

impl Answers {
    fn of(inputs: &Inputs<'_>, model: &Model, specs: Vec<Spec>) -> Result<Vec<Self>, Problem> {
        let replications = inputs.count("replications", 2..=1000)? as usize;
        let customers = inputs.count("customers", 1..=MOST_CUSTOMERS)?;
        let warmup = queue::warmup(inputs, MOST_CUSTOMERS, Some(customers))?;
        let stop =
            Stop { rule: station::Stop { departures: Some(customers), ..station::Stop::default() }, ..Stop::default() };
        let specs: Vec<Rc<Spec>> = specs.into_iter().map(|spec| Spec { stop, warmup, ..spec }.into()).collect();
        // A network that must fill up has no long-run means to estimate.
        let outlook = inputs.memo("outlook", super::CHAPTER.fields, || {
            Ok(Vec::from_iter(specs.iter().map(|spec| (overflow(spec), Pace::of(spec).visits))))
        })?;
        let stable = || specs.iter().zip(&*outlook).filter(|(_, (overflow, _))| overflow.is_none());
        let work = stable().map(|(_, (_, visits))| visits).sum::<f64>() * customers as f64 * replications as f64;
        if work > MOST_CUSTOMERS as f64 {
            return Err(Problem::new(
                "customers",
                say!(inputs, "too-many-visits", visits = work.round(), most = inputs.integer(MOST_CUSTOMERS)),
            ));
        }

        let solving = inputs.run(&Solve(specs.clone()));
        let simulating =
            inputs.run(&Simulate { specs: stable().map(|(spec, _)| spec.clone()).collect(), replications });
        let (mut finished, waiting) = (simulating.finished(), || say!(inputs, "waiting"));
        let answers = outlook.iter().enumerate().map(|(index, (overflow, _))| {
            let solved =
                (0..Solver::ALL.len()).map(|solver| match solving.latest(index * Solver::ALL.len() + solver) {
                    Some(solved) => {
                        solved.clone().map_err(|obstacle| model.why_not(overflow.unwrap_or(obstacle), inputs))
                    }
                    None => Err(waiting()),
                });
            let runs = if overflow.is_some() { Vec::new() } else { finished.by_ref().take(replications).collect() };
            let runs = runs.into_iter().map(|run| match run {
                Ok(replicated) => replicated.clone().ok_or_else(|| say!(inputs, "ends-early")),
                Err(halt) => Err(capitalised(model.why_halted(*halt, inputs).1)),
            });
            let replications = match (overflow, runs.collect::<Result<Vec<_>, _>>()) {
                (Some(obstacle), _) => Err(model.why_not(*obstacle, inputs)),
                (_, Ok(runs)) if runs.len() < 2 => Err(waiting()),
                (_, Ok(runs)) => growing(&runs).map_or(Ok(runs), |station| {
                    Err(say!(inputs, "keeps-growing", name = &model.spec.stations[station].name))
                }),
                (_, halted) => halted,
            };
            Self { replications, solved: solved.collect() }
        });
        Ok(answers.collect())
    }

    fn interval(&self, value: impl Fn(&Solution) -> Option<f64>) -> Option<Interval> {
        estimates::over(self.replications.as_ref().ok()?.iter().map(|run| value(&run.solution)))
    }

    /// For each of [`Solver::ALL`].
    fn values(&self, value: impl Fn(&Solution) -> Option<f64>) -> Vec<Option<f64>> {
        self.solved.iter().map(|solved| solved.as_ref().ok().and_then(&value)).collect()
    }
}

fn growing(runs: &[Replicated]) -> Option<usize> {
    let lengths =
        |station: usize| runs.iter().map(move |run| (run.present[station], run.solution.stations[station].present()));
    (0..runs[0].present.len()).find(|&station| estimates::keeps_growing(lengths(station)))
}

fn run_controls(inputs: &Inputs<'_>) -> Vec<Control> {
    ["replications", "customers", "warmup"].map(|key| Control::entry(key, inputs)).into()
}

/// The page of a model that has a list.
fn no_long_run(inputs: &Inputs<'_>, model: &Model, problem: Problem) -> Result<Page, Problem> {
    let diagram = super::drawing::Drawing::read(inputs, &model.spec)?.block(
        &model.spec,
        inputs,
        |_| (Tone::Muted, String::new()),
        Vec::new(),
    );
    Ok(Page {
        stage: vec![Panel::untitled("listed", vec![Block::Callout(Tone::Changed, problem.message), diagram])],
        ..Page::default()
    })
}
