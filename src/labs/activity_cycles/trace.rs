//! A whole run, with a line for each move of the executive.

use super::text::Model;
use crate::engine::three_phase::Move;
use crate::models::activity_cycles::{Cycles, Event, Fact, Fault, Run};

pub const MOST_MOVES: usize = 60_000;
/// A copy of the run is kept every so many moves.
const SPACING: usize = 2000;

pub struct Trace {
    /// The move of step n is at n − 1.
    pub lines: Vec<Line>,
    copies: Vec<Run>,
    /// Of the move after the last.
    pub fault: Option<Fault>,
    /// The queues that the run ends stuck in.
    pub stuck: Vec<usize>,
    /// Whether it was cut short at [`MOST_MOVES`].
    pub cut: bool,
    /// By node, how many times an activity starts in the whole run.
    pub starts: Vec<u64>,
}

pub struct Line {
    pub date: f64,
    pub made: Move<Event>,
    pub facts: Vec<Fact>,
}

impl Trace {
    pub fn record(model: &Model) -> Result<Self, Fault> {
        let mut run = Cycles::run(model.diagram.clone(), 0)?;
        let until = run.model.scale.typed(model.diagram.until);
        let mut trace = Self {
            lines: Vec::new(),
            copies: vec![run.clone()],
            fault: None,
            stuck: Vec::new(),
            cut: false,
            starts: Vec::new(),
        };
        while run.next_date().is_some_and(|date| date <= until) && trace.stuck.is_empty() {
            trace.cut = trace.lines.len() == MOST_MOVES;
            let mut facts = Vec::new();
            let made = if trace.cut {
                None
            } else {
                run.step(&mut |fact| facts.push(fact)).inspect_err(|&fault| trace.fault = Some(fault)).ok().flatten()
            };
            let Some(made) = made else { break };
            if let Move::Scanned { started: false, .. } = made {
                trace.stuck = run.deadlock(&model.holdings);
            }
            trace.lines.push(Line { date: run.calendar.now(), made, facts });
            if trace.lines.len().is_multiple_of(SPACING) {
                trace.copies.push(run.clone());
            }
        }
        trace.starts = run.model.spots.iter().map(|spot| spot.count).collect();
        Ok(trace)
    }

    /// The run after so many moves.
    pub fn at(&self, step: usize) -> Run {
        let mut run = self.copies[step / SPACING].clone();
        (0..step % SPACING).for_each(|_| _ = run.step(&mut |_| {}));
        run
    }
}
