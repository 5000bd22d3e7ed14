//! The network stepped through, as the chapter on the event list steps through one station.

mod customers;
mod events;
mod frame;
mod narration;
mod occupation;
mod results;
mod tokens;
mod trace;

use super::drawing::Drawing;
use crate::engine::Ending;
use crate::experiment::long_run::Halt;
use crate::labs::network_model::{FIELD, Model};
use crate::labs::queue;
use crate::labs::stepping::{self, MOST_EVENTS, pending, predict};
use crate::theory::network::flows::overflow;
use crate::view::block::{Block, Page, Panel};
use crate::view::{Inputs, Problem, say};
use frame::Frame;
use trace::Trace;

pub fn page(inputs: &Inputs<'_>, model: &Model) -> Result<Page, Problem> {
    let explain = |fault| model.halt(Halt::Network(fault), inputs);
    let trace = inputs.memo("trace", &[&[FIELD]], || Trace::record(model.spec.clone()).map_err(explain))?;
    let recording = &trace.recording;
    let growth =
        inputs.memo("growth", &[&[FIELD]], || Ok(model.spec.endless().ok().and_then(|spec| overflow(&spec))))?;
    // Listed arrivals and closing doors put an end to any growth.
    let growth = growth.filter(|_| model.spec.stop.close.is_none() && model.spec.stop.arrivals.is_none());
    let growth = || growth.map(|obstacle| model.problem(inputs, obstacle.1, model.why_not(obstacle, inputs)));
    if recording.timeline.ending == Ending::TooLong {
        return Err(growth().unwrap_or_else(|| {
            model.problem(inputs, None, say!(inputs, "network-too-many-events", most = MOST_EVENTS))
        }));
    }
    let fault = recording.fault().map(|&fault| explain(fault));
    let frame = Frame::new(&trace, stepping::moment(inputs, recording, fault.as_ref())?, inputs);
    let predicting = stepping::is_predicting(inputs, recording, &frame);

    let rounded = (!frame.model.scale().is_exact() && !model.spec.has_odd_times())
        .then(|| model.problem(inputs, None, say!(inputs, "time-rounded")));
    let deadlock = frame
        .model
        .deadlock
        .map(|station| model.halt(Halt::Deadlock { station, date: frame.model.scale().read(frame.now) }, inputs));
    let list = if predicting {
        let advice = queue::date_advice(frame.notices[0].event.kind());
        predict::panel(&frame.notices, &frame, model.spec.is_random(), advice, inputs)
    } else {
        pending::panel(&frame.notices, &frame.notices_before, &frame, trace.is_tie(frame.shown()).then_some(frame.now))
    };
    let drawing = Drawing::read(inputs, &model.spec)?;
    // The table of events would give the prediction away.
    let mut working = Vec::from_iter((!predicting).then(|| events::panel(&frame, inputs)));
    working.extend([customers::panel(&frame), results::statistics(&frame)]);
    Ok(Page {
        stage: vec![
            Panel::untitled("transport", vec![Block::Transport(stepping::striding(inputs, recording, &frame)?)]),
            Panel::untitled("narration", vec![Block::Narration(narration::sentence(&frame))]),
            Panel::untitled("network", vec![tokens::diagram(&frame, &drawing)]),
            Panel::untitled("results", vec![results::headline(&frame)]),
            list,
            Panel::untitled("occupation", vec![Block::Chart(occupation::chart(&frame))]),
        ],
        working,
        warnings: fault.or(deadlock).or_else(growth).or(rounded).into_iter().collect(),
    })
}
