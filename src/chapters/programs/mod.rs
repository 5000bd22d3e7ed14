//! `programs`: the reader's own program, stepped forwards and backwards, with a view of its inside.
//!
//! The settings name a `position` in the run. What is to be seen there makes a [`Frame`], and each panel shows a part of it.

mod fields;
mod frame;
mod from_network;
mod lists;
mod narration;
mod plot;
mod position;
mod resources;
mod results;
mod shelf;
mod simpy;
#[cfg(test)]
mod tests;
mod translations;

use std::rc::Rc;

use fields::View;
use frame::Frame;

use crate::experiments::jobs::{Run, Runner};
use crate::experiments::programs::Setup;
use crate::experiments::programs::stepping::{Recording, Sight, Target, Visit};
use crate::experiments::replications::Replications;
use crate::lab::{Chapter, Command, Editor, Inputs};
use crate::language::{capitalised, catalogue, say};
use crate::models::program::{Horizon, Program};
use crate::page::block::{Block, Control, Page, Panel};
use crate::settings::{Form, Marks, Problem, Settings};
use crate::shared::program_parameters::{self as parameters, compiled};
use crate::shared::{program_faults, studying};

pub static CHAPTER: Chapter = Chapter {
    id: "programs",
    part: "models",
    catalogues: &[
        catalogue!("queue"),
        catalogue!("network-model"),
        catalogue!("stepping"),
        catalogue!("model-text"),
        catalogue!("program-faults"),
        catalogue!("program-parameters"),
        catalogue!("programs"),
    ],
    fields: fields::ALL,
    examples: &[
        ("mm1", "step=34"),
        ("mm1-events", "step=9"),
        ("inventory", "step=150"),
        ("clinic", "step=300"),
        ("breakdowns", "to=24"),
        ("bank", "step=500"),
        ("orders", "step=9"),
        ("ssq2", "step=end"),
        ("deadlock", "step=end"),
        ("bike-1", "by=line&step=top"),
        ("bike-2", "step=3"),
        ("bike-3", "step=5"),
        ("bike-4", "step=end"),
        ("bike-5", "step=end"),
        ("bike-6", "step=end"),
    ],
    experiments: &[Runner::of::<Visit>(), Runner::of::<Replications<Setup>>()],
    editor: Some(Editor { keys: &[fields::PROGRAM.key], command, export: translations::export, exchanges: None }),
    form: |_| Form::default(),
    show,
};

/// Of the warnings about a program's text.
const MOST_WARNINGS: usize = 3;

fn setup(inputs: &Inputs<'_>) -> Result<Setup, Problem> {
    let horizon = Horizon { until: inputs.optional(fields::UNTIL)?, warmup: inputs.optional(fields::WARMUP)? };
    let changes = parameters::changes(inputs, &*compiled(inputs)?)?;
    Ok(Setup::new(inputs.untrimmed(fields::PROGRAM), changes, inputs.read(fields::SEED)?, horizon))
}

fn recording(inputs: &Inputs<'_>) -> Result<Rc<Recording>, Problem> {
    inputs.memo("recording", |inputs| Ok(Recording::of(&setup(inputs)?, studying::replication(inputs)?)))
}

/// A sight that the page has made itself, or has asked a worker for.
enum Found {
    Here(Rc<Option<Sight>>),
    Asked(Run<Option<Sight>>),
}

impl Found {
    /// The memo's `name` keeps the sight while the target stays the same.
    fn at(inputs: &Inputs<'_>, name: &'static str, target: Target) -> Result<Self, Problem> {
        let quick = inputs.memo_with(name, target, |inputs, &target| Ok(recording(inputs)?.visit(target)))?;
        if quick.is_some() {
            return Ok(Self::Here(quick));
        }
        Ok(Self::Asked(inputs.run(&Visit {
            setup: setup(inputs)?,
            replication: studying::replication(inputs)?,
            target,
        })))
    }

    fn sight(&self) -> Option<&Sight> {
        match self {
            Self::Here(sight) => sight.as_ref().as_ref(),
            Self::Asked(run) => run.latest(0)?.as_ref(),
        }
    }
}

fn show(inputs: &Inputs<'_>) -> Result<Page, Problem> {
    if inputs.is_set(fields::NETWORK) {
        return translations::network_page(inputs);
    }
    if inputs.choice(fields::VIEW) == View::Simpy {
        return translations::simpy_page(inputs, setting_controls(inputs, &*compiled(inputs)?)?);
    }
    let (program, target) = (compiled(inputs)?, position::target(inputs)?);
    let (here, end) = (Found::at(inputs, "here", target)?, Found::at(inputs, "end", Target::END)?);
    let playback = position::playback(inputs, target, here.sight(), end.sight())?;
    let mut page = match here.sight() {
        Some(sight) => inside(&Frame { inputs, program: &program, sight, target }, end.sight())?,
        None => {
            Page { stage: vec![Panel::untitled("waiting", vec![Block::Note(inputs.pending())])], ..Page::default() }
        }
    };
    let playback = Panel::untitled("playback", vec![Block::Playback(playback)]);
    let run_to = position::run_to_controls(inputs, target);
    page.stage.splice(0..0, [controls(inputs, &program, run_to)?, playback]);
    page.working.splice(0..0, shelf::panel(inputs, &program, end.sight())?);

    let problem = |fault| program_faults::problem(fields::PROGRAM.key, fault, inputs.locale);
    page.refusal = here.sight().and_then(|sight| sight.fault.as_ref()).map(problem);
    page.shows_its_refusal = true;
    if let Some(Sight { fault: Some(fault), position, .. }) = end.sight() {
        let mut coming = problem(fault);
        coming.message = say!(inputs, "fault-ahead", message = coming.message, step = position.event);
        page.warnings.push(coming);
    }
    // The compiler misses a `start` that stands only in a function which nothing starts.
    if program.warnings.is_empty() && end.sight().is_some_and(has_no_event) {
        page.warnings.push(Problem::new(fields::PROGRAM.key, capitalised(say!(inputs, "fault-never-started"))));
    }
    page.warnings.extend(program.warnings.iter().take(MOST_WARNINGS).map(problem));
    Ok(page)
}

/// Whether the program calls `run`, and nothing has happened or is due at this `end`. A stop time is an event too.
fn has_no_event(end: &Sight) -> bool {
    let stop_times = end.state.horizon.map(|horizon| u64::from(horizon.until.is_some()));
    end.fault.is_none()
        && end.state.inside.notices.total == 0
        && stop_times.is_some_and(|stop_times| end.position.event <= stop_times)
}

/// At the end of a sound run the measures take the stage, and the lists go below.
fn inside(frame: &Frame<'_>, end: Option<&Sight>) -> Result<Page, Problem> {
    let (marks, sight) = (frame.marks(), frame.sight);
    let text = frame.inputs.untrimmed(fields::PROGRAM).to_owned();
    let faulty = sight.fault.as_ref().map(|fault| fault.line as usize);
    let source = Panel::untitled("source", vec![Block::Source { text, marks: marks.clone(), faulty }]);
    let mut stage = vec![narration::panel(frame), source];
    stage.extend(resources::panel(frame).into_iter().chain(plot::panel(frame)?));

    let (mut lists, measures) = (lists::of_the_run(frame), results::measures(frame));
    let is_done = sight.is_last && sight.fault.is_none() && !frame.is_stuck() && !sight.state.measures.is_empty();
    let mut working = vec![measures];
    if is_done {
        std::mem::swap(&mut lists, &mut working);
    }
    stage.extend(
        lists
            .into_iter()
            .chain(lists::variables(frame))
            .chain(results::printed(frame, end.is_some_and(|end| !end.state.printed.is_empty()))),
    );
    Ok(Page { stage, working, form: Form { marks: Some(marks), ..Form::default() }, ..Page::default() })
}

/// The choice of a view, and the settings that both views follow.
fn setting_controls(inputs: &Inputs<'_>, program: &Program) -> Result<Vec<Control>, Problem> {
    let mut controls = vec![Control::switch(fields::VIEW, inputs)];
    controls.extend(parameters::controls(inputs, program)?);
    controls.push(Control::entry(fields::SEED, inputs));
    controls.extend(studying::entry(inputs));
    let horizon = [fields::UNTIL, fields::WARMUP].into_iter().filter(|&field| inputs.is_set(field));
    controls.extend(horizon.map(|field| Control::entry(field, inputs)));
    Ok(controls)
}

fn controls(inputs: &Inputs<'_>, program: &Program, run_to: Vec<Control>) -> Result<Panel, Problem> {
    let mut controls = setting_controls(inputs, program)?;
    let mut study = Settings::of("view", "summary").and(fields::SEED.key, inputs.text(fields::SEED));
    for field in [fields::UNTIL, fields::WARMUP].into_iter().filter(|&field| inputs.is_set(field)) {
        study = study.and(field.key, inputs.text(field));
    }
    if inputs.is_set(fields::PARAMETERS) {
        study = study.and("scenarios", parameters::written(program, &parameters::changes(inputs, program)?));
    }
    // A study's scenarios and horizon stand for more than the one replication that is stepped here.
    let origin = Settings::parse(inputs.text(studying::ORIGIN));
    if origin.get("subject").is_some() {
        study = origin.and(fields::SEED.key, inputs.text(fields::SEED));
    }
    controls.extend(run_to);
    controls.push(studying::link(inputs, fields::PROGRAM.key, inputs.untrimmed(fields::PROGRAM), study));
    Ok(Panel::untitled("controls", vec![Block::Controls(controls)]))
}

fn command(inputs: &Inputs<'_>, command: Command<'_>) -> Result<Settings, Problem> {
    match command {
        Command::Replace(text) => Ok(parameters::kept_for(inputs, text)),
        Command::Control { name: Marks::RUN_TO, text, .. } => {
            let target = position::target(inputs)?;
            let here = Found::at(inputs, "here", target)?;
            position::run_to(inputs, here.sight().map_or(target.position, |sight| sight.position), text)
        }
        Command::Control { name, text, .. } => parameters::command(inputs, &*compiled(inputs)?, name, text),
        _ => Ok(Settings::default()),
    }
}
