//! Takes a program's run to any event or line, and reports what is to be seen there.
//!
//! The page keeps a [`Recording`] of as much of the run as is quick, and answers from that. For the rest, a worker makes
//! the same [`Visit`] from the start. So no program can freeze the page.

use serde::{Deserialize, Serialize};

use super::curves::Curves;
use super::stepper::{QUICK_WORK, Stepper};
use super::{SLICE, Setup, share_done};
use crate::engine::{AnyObserver, Replay, Scene, Timeline};
use crate::jobs::{Experiment, Reporter};
use crate::models::program::inside::Inside;
use crate::models::program::{Fact, Fault, Horizon, Machine, Tracing};

/// In events.
const LEAP: u64 = 5 * SLICE;
/// Of the facts about an event's turns.
const MOST_TURNS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// Event 0 is the top level, as far as `run`.
    pub event: u64,
    /// Before the event's statement of this rank, from 1. `None` is after the event.
    pub statement: Option<u64>,
}

/// An event or a statement past the last stands for the end of the run or of the event.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub position: Position,
    pub goal: Option<Goal>,
}

/// How far the run goes on from a position.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    /// Until this line is about to be executed.
    Line(u32),
    /// Through the next event, and all those at its time.
    Instant,
}

impl Target {
    pub const END: Self = Self { position: Position { event: u64::MAX, statement: None }, goal: None };
}

#[derive(Serialize, Deserialize)]
pub struct Sight {
    pub position: Position,
    /// How many statements its event has in all.
    pub statements: u64,
    /// The last event before the present time, or 0.
    pub earlier_instant: u64,
    pub state: Snapshot,
    /// Before the last statement, or before the event if that is over. A run to a goal does not know it.
    pub before: Option<Inside>,
    pub curves: Curves,
    /// Whether the run ends here, by its `fault` if it has one.
    pub is_last: bool,
    pub fault: Option<Fault>,
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    /// The line that is about to be executed.
    pub line: Option<u32>,
    /// The lines that the event has executed so far.
    pub trail: Vec<u32>,
    /// The facts about its first turns.
    pub turns: Vec<Fact>,
    pub has_more_turns: bool,
    pub inside: Inside,
    pub printed: String,
    pub measures: Vec<(String, f64)>,
    pub horizon: Option<Horizon>,
}

/// Where a walk begins, which is before its target's event.
enum Origin {
    Blank(Box<Machine>),
    Midway(Box<Stepper>),
}

/// Follows the facts of each event, and takes a snapshot at the target's statement.
struct Watcher {
    target: Target,
    event: u64,
    statements: u64,
    /// For each line, the last event that executed it.
    executed_in: Vec<Option<u64>>,
    turns: Vec<Fact>,
    before: Option<Inside>,
    caught: Option<(u64, Snapshot)>,
}

impl Watcher {
    fn observe(&mut self, fact: Fact, Scene { step, model, .. }: Scene<'_, Machine>) {
        let Fact::Line(line) = fact else {
            return self.turns.extend((self.turns.len() <= MOST_TURNS).then_some(fact));
        };
        self.statements += 1;
        let Target { position, goal } = self.target;
        if step >= position.event && self.caught.is_none() {
            let asked = position.statement.unwrap_or(u64::MAX);
            let is_there = match goal {
                Some(Goal::Line(wanted)) => line == wanted && (step > position.event || self.statements > asked),
                Some(Goal::Instant) => false,
                None => self.statements == asked,
            };
            if is_there {
                self.caught = Some((self.statements, self.snapshot(Some(line), model)));
            } else if goal.is_none() && self.statements + 1 == asked {
                self.before = Some(model.inside());
            }
        }
        if self.executed_in.len() <= line as usize {
            self.executed_in.resize(line as usize + 1, None);
        }
        self.executed_in[line as usize] = Some(step);
    }

    fn snapshot(&self, line: Option<u32>, machine: &Machine) -> Snapshot {
        let trail = (0..).zip(&self.executed_in).filter(|&(_, &event)| event == Some(self.event));
        Snapshot {
            line,
            trail: trail.map(|(line, _)| line).collect(),
            turns: self.turns.iter().copied().take(MOST_TURNS).collect(),
            has_more_turns: self.turns.len() > MOST_TURNS,
            inside: machine.inside(),
            printed: machine.printed().to_owned(),
            measures: machine.measures(),
            horizon: machine.horizon(),
        }
    }

    /// Gives up as soon as `may_go_on` says so.
    fn walk(target: Target, from: Origin, may_go_on: &mut dyn FnMut(&Stepper) -> bool) -> Option<Sight> {
        let (executed_in, turns) = (Vec::new(), Vec::new());
        let mut watcher = Self { target, event: 0, statements: 0, executed_in, turns, before: None, caught: None };
        let mut stepper = match from {
            Origin::Midway(mut stepper) => {
                watcher.follow_event(&mut stepper);
                *stepper
            }
            Origin::Blank(blank) => Stepper::start(*blank, &mut |fact, scene| watcher.observe(fact, scene)),
        };
        while may_go_on(&stepper) {
            if watcher.caught.is_none() {
                stepper.close_event();
            }
            let Position { event, statement } = target.position;
            let has_arrived = match target.goal {
                None => watcher.event >= event,
                Some(Goal::Instant) => {
                    watcher.event >= event.saturating_add(statement.is_none().into()) && stepper.ends_an_instant()
                }
                Some(Goal::Line(_)) => false,
            };
            if watcher.caught.is_some() || has_arrived || stepper.is_over() {
                return Some(watcher.into_sight(stepper));
            }
            // Watching is slow, so a run that has proved long leaps towards its event.
            let can_leap =
                |steps: u64| target.goal.is_none() && steps.is_multiple_of(LEAP) && steps > 0 && steps + LEAP < event;
            while can_leap(stepper.simulation.steps())
                && may_go_on(&stepper)
                && let Some(ahead) = stepper.ahead(LEAP)
            {
                stepper = ahead;
            }
            watcher.follow_event(&mut stepper);
        }
        None
    }

    #[inline(never)]
    fn follow_event(&mut self, stepper: &mut Stepper) {
        (self.event, self.statements) = (stepper.simulation.steps() + 1, 0);
        self.turns.clear();
        if self.event == self.target.position.event && self.target.goal.is_none() {
            self.before = Some(stepper.simulation.model().inside());
        }
        let mut observer: AnyObserver<'_, Machine> = &mut |fact, scene| self.observe(fact, scene);
        stepper.execute_event(&mut observer);
    }

    fn into_sight(mut self, stepper: Stepper) -> Sight {
        let machine = stepper.simulation.model();
        let (statement, state) = match self.caught.take() {
            Some((statement, state)) => (Some(statement), state),
            None => (None, self.snapshot(None, machine)),
        };
        let is_last = statement.is_none() && stepper.is_over();
        let fault = machine.fault().or(stepper.halt.as_deref()).filter(|_| is_last).cloned();
        let position = Position { event: self.event, statement };
        Sight {
            position,
            statements: self.statements,
            earlier_instant: stepper.earlier_instant,
            state,
            before: self.before,
            curves: stepper.curves,
            is_last,
            fault,
        }
    }
}

/// One replication, to be seen at one target.
#[derive(Clone, Serialize, Deserialize)]
pub struct Visit {
    pub setup: Setup,
    pub replication: u32,
    pub target: Target,
}

fn blank(setup: &Setup, replication: u32) -> Machine {
    setup.machine(setup.compile(Tracing::Lines), replication).keeping_its_fault()
}

impl Experiment for Visit {
    const NAME: &str = "program-visit";
    /// `None` while it is on its way.
    type Outcome = Option<Sight>;

    fn jobs(&self) -> usize {
        1
    }

    fn run(&self, _: usize, reporter: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        Watcher::walk(
            self.target,
            Origin::Blank(blank(&self.setup, self.replication).into()),
            &mut |Stepper { simulation, .. }| {
                if simulation.steps().is_multiple_of(SLICE) {
                    let of_the_way = simulation.steps() as f64 / self.target.position.event as f64;
                    reporter.progress(
                        share_done(simulation).unwrap_or(0.0).max(if self.target.goal.is_none() {
                            of_the_way
                        } else {
                            0.0
                        }),
                        || None,
                    );
                }
                true
            },
        )
    }
}

/// As much of a run as is quick.
pub struct Recording {
    blank: Machine,
    /// `None` if even the top level is slow.
    timeline: Option<Timeline<Stepper>>,
}

impl Recording {
    pub fn of(setup: &Setup, replication: u32) -> Self {
        let blank = blank(setup, replication).with_most_work(QUICK_WORK);
        let mut first = Stepper::start(blank.clone(), &mut |_, _| {});
        first.close_event();
        let step = |stepper: &mut Stepper| {
            if stepper.is_over() {
                return Ok(false);
            }
            stepper.replay(1);
            stepper.is_quick().then_some(true).ok_or(())
        };
        let size = |stepper: &Stepper| stepper.simulation.model().bytes() / 20;
        Self { blank, timeline: first.is_quick().then(|| Timeline::record(first, u64::MAX, size, step)) }
    }

    /// `None` if the target lies beyond what is quick.
    pub fn visit(&self, mut target: Target) -> Option<Sight> {
        let timeline = self.timeline.as_ref()?;
        if target.position.event > timeline.last_step {
            target.position = Position { event: timeline.last_step, statement: None };
            if timeline.fault().is_some() {
                return None;
            }
        }
        let before = target.position.event.checked_sub(1).map(|event| timeline.at(event));
        Watcher::walk(
            target,
            before.map_or_else(|| Origin::Blank(self.blank.clone().into()), |before| Origin::Midway(before.into())),
            &mut |stepper| stepper.is_quick(),
        )
    }
}
