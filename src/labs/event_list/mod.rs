//! `event-list`: a queue simulated one event, or one line of a routine, at a time.

mod frame;
mod narration;
mod path;
mod pending;
mod predict;
mod results;
mod routine;
mod station;
mod tables;
#[cfg(test)]
mod tests;
mod trace;

use super::{Chapter, generator, queue, stepping};
use crate::engine::Ending;
use crate::view::Place::{Folded, Stage};
use crate::view::block::{Block, Control, Page, Panel, Transport};
use crate::view::{Field, Inputs, Kind, Problem, Settings, catalogue, say};
use frame::Frame;
use trace::Trace;

/// What decides the run. The other fields only choose how to look at it.
pub const RUN: &[&[Field]] = &[queue::STATION, queue::CONVENTIONS, generator::FIELDS];

const MODES: &[&str] = &["watch", "predict"];
const STRIDES: &[&str] = &["event", "line", "instant"];

pub const VIEW: &[Field] = &[
    stepping::STEP.resetting(&["line", "guess", "guess-clock"]),
    stepping::SPEED,
    Field::new("line", Kind::Text, Stage).or("0"),
    Field::choice("by", STRIDES, Stage),
    Field::choice("mode", MODES, Stage).resetting(&["line"]),
    Field::new("guess", Kind::Text, Stage),
    Field::new("guess-clock", Kind::Text, Stage),
];

pub const CHAPTER: Chapter = Chapter {
    id: "event-list",
    part: "time",
    catalogues: &[catalogue!("queue"), catalogue!("event-list")],
    fields: &[
        queue::STATION,
        &[Field::choice("means", &["left", "started"], Folded)],
        queue::CONVENTIONS,
        generator::FIELDS,
        VIEW,
    ],
    examples: &[
        ("course", "arrivals=1,2,6&services=3,2,1"),
        ("tie", "arrivals=1,4&services=3,1&capacity=1"),
        ("law", "gaps=0.4,1.2,0.5,1.7,0.2,1.6,0.2,1.4,1.9&services=2,0.7,0.2,1.1,3.7,0.6&starts=6&means=started"),
        ("impatient", "arrivals=0,1,2,3,4,4.5,5,9&services=5,6,2,3,4,2,3,1&servers=2&capacity=5&patience=const(3.5)"),
        ("ticket-shop", "gaps=exp(rate=40)&services=exp(0.02)&generator=python&seed=3&customers=200"),
    ],
    experiments: &[],
    show,
};

fn show(inputs: &Inputs<'_>) -> Result<Page, Problem> {
    generator::hide_unused(inputs);
    let trace = trace_of(inputs)?;
    let requested = stepping::requested_step(inputs)?;
    // The steps before a fault are sound, so they can be watched, with a warning of what is coming.
    let fault =
        if let Ending::Fault(fault) = trace.timeline.ending { Some(queue::explain(fault, inputs)) } else { None };
    if let Some(problem) = fault.as_ref().filter(|_| requested > trace.timeline.last_step) {
        return Err(problem.clone());
    }
    let frame = Frame::new(&trace, requested, inputs.count("line", 0..=100)? as usize, inputs);
    let predicting = inputs.text("mode") == "predict" && frame.step < trace.timeline.last_step && frame.line == 0;

    let mut warnings = Vec::from_iter(fault);
    if !frame.station.scale().is_exact() && !frame.station.spec().is_random() {
        warnings.push(Problem::new("precision", say!(inputs, "time-rounded")));
    }
    // The table of events would give the prediction away.
    let mut working = Vec::from_iter((!predicting).then(|| tables::events(&frame)));
    working.extend([tables::customers(&frame), results::statistics(&frame, inputs.text("means") == "started")]);
    Ok(Page {
        stage: vec![
            Panel::untitled("transport", vec![Block::Transport(transport(&frame, inputs)?)]),
            Panel::untitled("narration", vec![Block::Narration(narration::sentence(&frame))]),
            Panel::untitled("clock", vec![results::clock(&frame)]),
            if predicting { predict::panel(&frame, inputs) } else { pending::panel(&frame) },
            Panel::untitled("station", vec![Block::Diagram(station::diagram(&frame, !predicting))]),
            routine::panel(&frame),
            Panel::untitled("path", vec![Block::Chart(path::chart(&frame, !predicting))]),
            Panel::untitled("results", vec![results::headline(&frame)]),
        ],
        working,
        warnings,
    })
}

fn trace_of(inputs: &Inputs<'_>) -> Result<std::rc::Rc<Trace>, Problem> {
    inputs.memo("trace", RUN, || {
        let spec = queue::read(inputs, &queue::Length { usual: 20, most: queue::MOST_EVENTS / 3 })?;
        let trace = Trace::record(spec).map_err(|fault| queue::explain(fault, inputs))?;
        if trace.timeline.ending == Ending::TooLong {
            return Err(queue::too_many_events(inputs));
        }
        Ok(trace)
    })
}

/// The station and its path at the current step, for the home page.
pub fn miniature(inputs: &Inputs<'_>) -> Result<Vec<Block>, Problem> {
    let trace = trace_of(inputs)?;
    let frame = Frame::new(&trace, stepping::requested_step(inputs)?, 0, inputs);
    Ok(vec![
        Block::Diagram(station::diagram(&frame, true)),
        Block::Chart(path::chart(&frame, true)),
        Block::Transport(stepping::transport(inputs, frame.step, trace.timeline.last_step)?),
    ])
}

fn transport(frame: &Frame<'_>, inputs: &Inputs<'_>) -> Result<Transport, Problem> {
    let (trace, step, line) = (frame.trace, frame.step, frame.line);
    let mut transport = stepping::transport(inputs, step, trace.timeline.last_step)?;
    let to = |step: u64, line: usize| {
        if line == 0 { Settings::of("step", step) } else { Settings::of("step", step).and("line", line) }
    };

    match inputs.text("by") {
        "line" => {
            let lines = |step| trace.facts_of(step).len();
            transport.forward = transport
                .forward
                .map(|_| if line + 1 < lines(step + 1) { to(step, line + 1) } else { to(step + 1, 0) });
            transport.back = transport.back.map(|_| to(step - 1, lines(step) - 1));
            if line > 0 {
                transport.back = Some(to(step, line - 1));
            }
        }
        _ if line > 0 => transport.back = Some(to(step, 0)),
        "instant" => {
            transport.forward = transport.forward.map(|_| to(*trace.instant_of(step + 1).end(), 0));
            transport.back = transport.back.map(|_| to(trace.instant_of(step).start() - 1, 0));
        }
        _ => {}
    }
    if matches!(trace.timeline.ending, Ending::Fault(_)) && transport.forward.is_none() {
        transport.forward = Some(to(step + 1, 0));
    }

    transport.controls.insert(0, Control::select("by", STRIDES, inputs));
    transport.controls.push(Control::switch("mode", MODES, inputs));
    Ok(transport)
}
