//! A program's run: how it is set up, how long it may go on, and how it is replicated.
//!
//! `stepping` takes a run to any of its lines, for the lab.

pub mod curves;
mod stepper;
pub mod stepping;

use std::cell::OnceCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::engine::Simulation;
use crate::models::program::{Fault, Horizon, Machine, Number, Program, Tracing};
use crate::replications::Replicable;

/// A run with no stop time is taken for endless after so many events, or so much work.
const MOST_TO_END: (u64, i64) = (10_000_000, 1_000_000_000);
/// A run with a stop time may be so many times as long, as estimated from that beginning.
const LONGER: f64 = 200.0;
/// The events between two reports of progress.
const SLICE: u64 = 1000;

pub type Result<T> = std::result::Result<T, Box<Fault>>;

/// A program with all that a reader or a scenario sets.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    text: String,
    changes: Vec<(usize, Number)>,
    seed: u64,
    horizon: Horizon,
    /// To run flat out.
    #[serde(skip)]
    compiled: OnceCell<Rc<Program>>,
}

impl Setup {
    /// The `text` is one that compiles.
    pub fn new(text: &str, changes: Vec<(usize, Number)>, seed: u64, horizon: Horizon) -> Self {
        Self { text: text.to_owned(), changes, seed, horizon, compiled: OnceCell::new() }
    }

    fn compile(&self, tracing: Tracing) -> Rc<Program> {
        Program::compile(&self.text, tracing).expect("the page has compiled it").into()
    }

    pub fn program(&self) -> &Rc<Program> {
        self.compiled.get_or_init(|| self.compile(Tracing::Nothing))
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn machine(&self, program: Rc<Program>, replication: u32) -> Machine {
        Machine::new(program, &self.changes, self.seed, replication).with_horizon(self.horizon)
    }

    pub fn run(&self, replication: u32, progress: &mut dyn FnMut(f64)) -> Result<Simulation<Machine>> {
        run_to_the_end(self.untraced_machine(replication), progress)
    }

    pub fn untraced_machine(&self, replication: u32) -> Machine {
        self.machine(self.program().clone(), replication)
    }
}

pub fn run_to_the_end(machine: Machine, progress: &mut dyn FnMut(f64)) -> Result<Simulation<Machine>> {
    let mut simulation = Simulation::start(machine, &mut ())?;
    while !simulation.run(SLICE, &mut ())? {
        check_length(&simulation)?;
        progress(share_done(&simulation).unwrap_or(0.0));
    }
    Ok(simulation)
}

/// Executes every event before this `time`.
pub fn run_before(simulation: &mut Simulation<Machine>, time: f64) -> Result<()> {
    while simulation.peek().is_some_and(|next| next < time) {
        // One at a time, through the same copy of the machine as every other run.
        simulation.run(1, &mut ())?;
        check_length(simulation)?;
    }
    Ok(())
}

/// `None` without a stop time.
fn share_done(simulation: &Simulation<Machine>) -> Option<f64> {
    simulation.model().horizon()?.until.filter(|&until| until > 0.0).map(|until| simulation.now() / until)
}

#[inline]
fn check_length(simulation: &Simulation<Machine>) -> Result<()> {
    let (events, work) = (simulation.steps(), simulation.model().work());
    if events < MOST_TO_END.0 && work < MOST_TO_END.1 {
        return Ok(());
    }
    match share_done(simulation) {
        None => Err(Fault::new("endless-run", &[&events])),
        Some(done) if LONGER * done < 1.0 => Err(Fault::new("too-many-events", &[&events])),
        Some(_) => Ok(()),
    }
}

/// For a program whose measures are the same, and in the same order, in every replication.
impl Replicable for Setup {
    const NAME: &str = "program-replications";
    type Measures = Vec<f64>;
    type Halt = Box<Fault>;

    fn replicate(&self, number: u32, progress: &mut dyn FnMut(f64)) -> Result<Vec<f64>> {
        Ok(self.run(number, progress)?.model().measures().into_iter().map(|(_, value)| value).collect())
    }

    fn work(&self) -> f64 {
        4000.0
    }
}
