//! The run as it stands at one line of one routine: what every panel is drawn from.

use super::trace::Trace;
use crate::engine::Notice;
use crate::labs::queue::event_name;
use crate::labs::times::Times;
use crate::models::station::{Event, Fact, Station};
use crate::view::{Locale, Tone};

pub struct Frame<'a> {
    pub trace: &'a Trace,
    pub locale: &'a Locale,
    /// Events executed in full.
    pub step: u64,
    /// Lines executed of the next event's routine.
    pub line: usize,
    pub now: f64,
    pub station: Station,
    pub notices: Vec<Notice<Event>>,
    /// What the routine on show has done so far.
    pub facts: Vec<Fact>,
    /// The event list as that routine found it, its own notice removed.
    pub notices_before: Vec<Notice<Event>>,
    pub times: Times,
}

impl<'a> Frame<'a> {
    /// A step or a line past the last stands for the last.
    pub fn new(trace: &'a Trace, step: u64, line: usize, locale: &'a Locale) -> Self {
        let step = step.min(trace.timeline.last_step);
        let line =
            if line > 0 && step < trace.timeline.last_step { line.min(trace.facts_of(step + 1).len() - 1) } else { 0 };
        let shown = step + u64::from(line > 0);
        let lines = if line > 0 { line } else { trace.facts_of(step).len() };

        let (mut facts, mut notices_before, mut state) = (Vec::new(), Vec::new(), None);
        trace.replay(shown, &mut |fact, scene| {
            if facts.len() < lines {
                facts.push(fact);
                if let Fact::Advanced { .. } = fact {
                    notices_before = scene.list.notices();
                }
                if facts.len() == lines {
                    state = Some((scene.now, scene.model.clone(), scene.list.notices()));
                }
            }
        });
        let (now, station, notices) = state.expect("every routine reports at least one fact");

        let extent = (trace.events.len(), trace.events.last().map_or(0.0, |last| last.time));
        let times = Times::new(station.spec(), station.scale(), extent, **locale);
        Self { trace, locale, step, line, now, station, notices, facts, notices_before, times }
    }

    /// The event whose routine is on show; `None` at the start of the run.
    pub fn event(&self) -> Option<Event> {
        if let Some(&Fact::Advanced { event }) = self.facts.first() { Some(event) } else { None }
    }

    /// A time on the clock, written in the reader's unit.
    pub fn time(&self, time: f64) -> String {
        self.times.write(time)
    }

    /// How a formula goes from symbols to the times written.
    pub fn equals(&self) -> &'static str {
        if self.times.are_rounded() { r"\approx" } else { "=" }
    }

    pub fn name(&self, event: Event) -> String {
        event_name(event, self.locale)
    }
}

/// An event's colour, and the sign that says the same without colour.
pub fn look(event: Event) -> (Tone, char) {
    match event {
        Event::Arrival { .. } => (Tone::Arrival, '▲'),
        Event::Departure { .. } => (Tone::Service, '▼'),
        Event::Abandonment { .. } => (Tone::Loss, '✕'),
        Event::Close => (Tone::Muted, '■'),
    }
}
