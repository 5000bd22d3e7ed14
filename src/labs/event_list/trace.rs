//! A whole run, recorded once: its timeline, and a line for each event and each customer.

use std::ops::RangeInclusive;

use crate::engine::{Scene, Simulation, Timeline};
use crate::labs::queue::MOST_EVENTS;
use crate::models::station::{Draw, Event, Fact, Fault, Spec, Station};

pub struct Trace {
    pub timeline: Timeline<Station>,
    /// The station before anything is scheduled.
    empty: Station,
    /// The event of step n is at n − 1.
    pub events: Vec<EventLine>,
    /// Customer n is at n − 1.
    pub customers: Vec<CustomerLine>,
}

pub struct EventLine {
    pub time: f64,
    pub event: Event,
    /// N(t) once the routine has run.
    pub present: usize,
    pub lost: bool,
}

/// Each part comes with the step at which it becomes known.
pub struct CustomerLine {
    pub gap: Draw,
    pub arrival: f64,
    pub start: Option<(u64, Start)>,
    pub exit: Option<(u64, Exit)>,
}

#[derive(Clone, Copy)]
pub struct Start {
    pub server: u32,
    pub wait: f64,
    pub service: Draw,
}

#[derive(Clone, Copy)]
pub enum Exit {
    /// As the `rank`-th departure.
    Served {
        rank: u64,
        response: f64,
    },
    Abandoned {
        wait: f64,
    },
    Lost,
}

impl Trace {
    pub fn record(spec: Spec) -> Result<Self, Fault> {
        let empty = Station::new(spec.into(), 0);
        let mut events: Vec<EventLine> = Vec::new();
        let mut customers: Vec<CustomerLine> = Vec::new();
        let timeline = Timeline::record(empty.clone(), MOST_EVENTS, &mut |fact, scene: Scene<'_, Station>| {
            let mut exit = |customer: u64, exit| customers[customer as usize - 1].exit = Some((scene.step, exit));
            match fact {
                Fact::Advanced { event } => events.push(EventLine { time: scene.now, event, present: 0, lost: false }),
                Fact::Lost { customer } => exit(customer, Exit::Lost),
                Fact::Abandoned { customer, wait } => exit(customer, Exit::Abandoned { wait }),
                Fact::Departed { customer, response, .. } => {
                    exit(customer, Exit::Served { rank: scene.model.counts.served, response })
                }
                Fact::ArrivalScheduled { date, gap, .. } => {
                    customers.push(CustomerLine { gap, arrival: date, start: None, exit: None })
                }
                Fact::Started { customer, server, wait, service } => {
                    customers[customer as usize - 1].start = Some((scene.step, Start { server, wait, service }));
                }
                _ => {}
            }
            if let Some(line) = events.last_mut() {
                line.present = scene.model.present();
                line.lost |= matches!(fact, Fact::Lost { .. });
            }
        })?;
        events.truncate(timeline.last_step as usize);
        Ok(Self { timeline, empty, events, customers })
    }

    /// Runs the routine of `step` again under `observer`. Step 0 is the start of the run.
    pub fn replay(&self, step: u64, mut observer: &mut dyn FnMut(Fact, Scene<'_, Station>)) {
        // A fault was reported when the run was recorded, and its facts are still worth showing.
        let _ = match step.checked_sub(1) {
            Some(before) => self.timeline.at(before).step(&mut observer).map(drop),
            None => Simulation::start(self.empty.clone(), &mut observer).map(drop),
        };
    }

    pub fn facts_of(&self, step: u64) -> Vec<Fact> {
        let mut facts = Vec::new();
        self.replay(step, &mut |fact, _| facts.push(fact));
        facts
    }

    /// The steps that share their date with `step`.
    pub fn instant_of(&self, step: u64) -> RangeInclusive<u64> {
        let time = self.events[step as usize - 1].time;
        let first = self.events.partition_point(|line| line.time < time) + 1;
        first as u64..=self.events.partition_point(|line| line.time <= time) as u64
    }

    /// Whether another event has the date of `step`. The stop time is no rival.
    pub fn is_tie(&self, step: u64) -> bool {
        let instant = self.instant_of(step);
        let closes = self.events[*instant.end() as usize - 1].event == Event::Close;
        instant.end() - instant.start() > u64::from(closes)
    }
}
