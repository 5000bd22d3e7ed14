//! A program as the subject of a study.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Built, Edits, Parameter, Refusal, Text, Written};
use crate::chapters::study::fields::{PROGRAM, SEED, UNTIL, WARMUP};
use crate::chapters::study::horizon::{End, Horizon};
use crate::experiments::jobs::Run;
use crate::experiments::programs::Setup;
use crate::experiments::study::Model;
use crate::experiments::study::program::{Pilot, Studied};
use crate::lab::Inputs;
use crate::language::{Locale, say};
use crate::models::program::{self, Fault, Number, Program, Tracing};
use crate::settings::{Problem, Settings};
use crate::shared::program_faults;

pub type Piloted = Run<Result<Pilot, Box<Fault>>>;

pub fn read(text: &str, locale: &Locale) -> Result<Written, Problem> {
    let program = Program::compile(text, Tracing::Nothing)
        .map_err(|fault| program_faults::problem(PROGRAM.key, &fault, locale))?;
    let parameter = |program::Parameter { name, default, .. }: &program::Parameter| Parameter {
        path: vec![name.to_string()],
        own: default.to_string(),
        is_offered: true,
    };
    Ok(Written {
        parameters: program.parameters.iter().map(parameter).collect(),
        text: Text::Program(program.warnings),
    })
}

/// Its measures and its horizon wait for `complete`.
pub fn build(written: &Written, edits: &Edits<'_>, inputs: &Inputs<'_>) -> Result<Built, Refusal> {
    let change = |(path, value): &(Vec<String>, &str)| {
        written.parameters.iter().position(|parameter| parameter.path == *path).zip(Number::parse(value))
    };
    let changes = edits.changes.iter().map(change).collect::<Option<_>>();
    let changes = changes.ok_or_else(|| Refusal::Invalid(say!(inputs, "parameter-not-a-number")))?;
    let (seed, warmup) = (edits.seed.unwrap_or(1), inputs.optional(WARMUP).ok().flatten());
    let setup = Setup::new(inputs.untrimmed(PROGRAM), changes, seed, program::Horizon { until: edits.until, warmup });
    let horizon = Horizon { end: End::Program(None), could_go_on: false };
    let parameters = edits.changes.iter().map(|(path, value)| format!("{}={value}", path.join(".")));
    let mut lab = Settings::of(PROGRAM.key, inputs.untrimmed(PROGRAM)).and(SEED.key, seed);
    let parameters = Some(Vec::from_iter(parameters).join(", ")).filter(|text| !text.is_empty());
    let [until, warmup] = [edits.until, warmup].map(|time| time.map(|time| time.to_string()));
    for (key, value) in [("parameters", parameters), (UNTIL.key, until), (WARMUP.key, warmup)] {
        value.into_iter().for_each(|value| lab.set(key, value.into()));
    }
    Ok(Built {
        model: Model::Program(Studied::new(setup).into()),
        horizon,
        seed,
        lab: Some(("programs", lab)),
        network: None,
    })
}

/// The measures that any scenario has. If there is none, the first fault says why.
pub fn measure_names(pilots: &Piloted, locale: &Locale) -> Result<Vec<String>, Problem> {
    let mut seen = BTreeSet::new();
    let all = pilots.finished().flatten().flat_map(|pilot| &pilot.names);
    let names = Vec::from_iter(all.filter(|&name| seen.insert(name)).cloned());
    let fault = pilots
        .finished()
        .find_map(|pilot| pilot.as_ref().err().cloned())
        .unwrap_or_else(|| Fault::new("no-measure", &[]));
    if names.is_empty() { Err(program_faults::problem(PROGRAM.key, &fault, locale)) } else { Ok(names) }
}

/// Gives a scenario what its `pilot` has found, and returns about how many events a run has.
pub fn complete(built: &mut Built, pilot: &Result<Pilot, Box<Fault>>, names: &[String]) -> Option<f64> {
    let Model::Program(setup) = &mut built.model else { return None };
    let setup = Rc::make_mut(setup);
    (setup.names, setup.failure) = (names.to_vec(), pilot.as_ref().err().cloned());
    let pilot = pilot.as_ref().ok();
    (setup.with_paths, setup.end) = pilot.map(|pilot| (pilot.with_paths.clone(), pilot.end)).unwrap_or_default();
    setup.idle_from = pilot.and_then(|pilot| pilot.idle_from);
    built.horizon.end = End::Program(pilot.map_or(Some(program::Horizon::default()), |pilot| pilot.horizon));
    // Its top level has work to do too.
    Some(pilot.map_or(0.0, |pilot| pilot.events as f64) + 100.0)
}
