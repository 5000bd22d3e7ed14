//! The model as it is written, its parameters, and the model that a scenario makes of it.
//!
//! A scenario's changes go into the model's text, which is then read again. So a scenario is checked as any model is,
//! and its text can be opened in the model's own lab.

mod diagram;
mod net;
mod network;
pub mod program;

use std::rc::Rc;

use super::fields::{self, Subject};
use super::horizon::Horizon;
use crate::experiments::study::{Halt, Model};
use crate::lab::Inputs;
use crate::language::{Locale, say};
use crate::models::program::Fault;
use crate::parse::model_text::{self, Keys, dotted, excerpt, unquoted};
use crate::settings::{Problem, Settings};
use crate::shared::{net_model, network_model, program_faults};

/// As a parameter's value, it takes the key out of the model.
pub const LEFT_OUT: &str = "none";

#[derive(Clone)]
pub struct Parameter {
    /// Such as `station`, `desk`, `servers`.
    pub path: Vec<String>,
    /// Its value in the model as written.
    pub own: String,
    /// Whether the builder lists it.
    pub is_offered: bool,
}

pub struct Written {
    pub parameters: Vec<Parameter>,
    text: Text,
}

enum Text {
    Network(Keys),
    Diagram(Keys),
    Net(Box<net_model::Written>),
    /// With its warnings.
    Program(Vec<Fault>),
}

/// What a scenario changes, with the form's stop time and seed.
pub struct Edits<'a> {
    pub until: Option<f64>,
    pub seed: Option<u64>,
    pub changes: Vec<(Vec<String>, &'a str)>,
}

/// A scenario's model, ready to run.
pub struct Built {
    pub model: Model,
    pub horizon: Horizon,
    pub seed: u64,
    /// The chapter and the settings that step through it, if a chapter does.
    pub lab: Option<(&'static str, Settings)>,
    /// Explains the halts of a network.
    network: Option<Box<network_model::Model>>,
}

pub enum Refusal {
    /// What the model's reader has to say.
    Invalid(String),
    /// Nothing ends its run. The message says what to add.
    Endless(String),
}

impl Parameter {
    /// Quotes round a name are not needed.
    pub fn is_at(&self, path: &str) -> bool {
        self.path.join(".") == path.replace('"', "") || dotted(&self.path) == path
    }
}

impl Written {
    pub fn read(inputs: &Inputs<'_>) -> Result<Rc<Self>, Problem> {
        inputs.memo("written", |inputs| match super::subject(inputs) {
            Subject::Diagram => diagram::read(inputs.untrimmed(fields::DIAGRAM), inputs.locale),
            Subject::Net => net::read(inputs.untrimmed(fields::NET), inputs.locale),
            Subject::Program => program::read(inputs.untrimmed(fields::PROGRAM), inputs.locale),
            _ => network::read(inputs),
        })
    }

    /// The parameter at this `path`, or a message that offers the nearest.
    pub fn find(&self, path: &str, locale: &Locale) -> Result<Parameter, String> {
        if let Some(found) = self.parameters.iter().find(|parameter| parameter.is_at(path)) {
            return Ok(found.clone());
        }
        // A table, such as a route's branches, can take a key that it lacks.
        let (table, key) = path.rsplit_once('.').unwrap_or_default();
        let in_table = self
            .parameters
            .iter()
            .filter_map(|Parameter { path, .. }| Some(path.split_last()?.1).filter(|path| path.len() > 2));
        if let Some(table) = in_table.into_iter().find(|other| other.join(".") == table.replace('"', "")) {
            return Ok(Parameter {
                path: [table, &[unquoted(key)]].concat(),
                own: LEFT_OUT.to_owned(),
                is_offered: false,
            });
        }
        let typed = String::from_iter(path.to_lowercase().chars().take(200));
        // The start of the path may be what is missing.
        let distance = |parameter: &&Parameter| {
            let from = |start| strsim::osa_distance(&typed, &parameter.path[start..].join(".").to_lowercase());
            ((0..parameter.path.len()).map(from).min(), !parameter.is_offered)
        };
        let nearest = self.parameters.iter().min_by_key(distance).map(|nearest| nearest.path.join("."));
        Err(match nearest {
            Some(nearest) => say!(locale, "unknown-parameter", name = excerpt(path), nearest = nearest),
            None => say!(locale, "no-parameter", name = excerpt(path)),
        })
    }

    pub fn build(&self, edits: &Edits<'_>, inputs: &Inputs<'_>) -> Result<Built, Refusal> {
        match &self.text {
            Text::Network(keys) => network::build(edits.on(keys, inputs.untrimmed(fields::MODEL)), inputs.locale),
            Text::Diagram(keys) => diagram::build(edits.on(keys, inputs.untrimmed(fields::DIAGRAM)), inputs.locale),
            Text::Net(written) => net::build(written, edits, inputs.locale),
            Text::Program(_) => program::build(self, edits, inputs),
        }
    }

    /// What is legal in a program, and probably not meant.
    pub fn warning(&self, locale: &Locale) -> Option<Problem> {
        let Text::Program(warnings) = &self.text else { return None };
        warnings.first().map(|warning| program_faults::problem(fields::PROGRAM.key, warning, locale))
    }
}

impl Edits<'_> {
    /// The `text` of a TOML model with these edits.
    fn on(&self, keys: &Keys, text: &str) -> String {
        if (self.until, self.seed) == (None, None) && self.changes.is_empty() {
            return text.to_owned();
        }
        let mut keys = keys.clone();
        let mut set_run = |key: &str, value: Option<String>| keys.set(&["run".into(), key.into()], value.as_deref());
        if let Some(until) = self.until {
            ["customers", "starts", "at"].into_iter().for_each(|count| set_run(count, None));
            set_run("until", Some(until.to_string()));
        }
        self.seed.inspect(|seed| set_run("seed", Some(seed.to_string())));
        for (path, value) in &self.changes {
            keys.set(path, Some(*value).filter(|&value| value != LEFT_OUT));
        }
        keys.text()
    }
}

impl Built {
    pub fn why_halted(&self, halt: &Halt, inputs: &Inputs<'_>) -> String {
        match (halt.clone(), &self.model, &self.network) {
            (Halt::Network(halt), _, Some(network)) => network.why_halted(halt, inputs).1,
            (Halt::Diagram(fault), Model::Diagram(diagram), _) => diagram::why_halted(diagram, fault, inputs.locale),
            (Halt::Program(fault), ..) => program_faults::explain(&fault, inputs.locale),
            (halt, Model::Net(net, _), _) => net::why_halted(net, halt, inputs.locale),
            _ => unreachable!("a model halts in its own ways"),
        }
    }
}

/// The parameters of a TOML model: the keys that it gives, and the others that its sections take.
fn parameters_of(keys: &Keys, keys_of: fn(&str) -> Vec<&'static str>) -> Vec<Parameter> {
    let given = Vec::from_iter(keys.values());
    let mut headers = Vec::from_iter(keys.headers().map(<[String]>::to_vec));
    headers.extend(Some(vec!["run".to_owned()]).filter(|run| !headers.contains(run)));
    let mut parameters = Vec::new();
    for header in headers {
        let here = Vec::from_iter(given.iter().filter(|(path, _)| path.starts_with(&header)));
        for key in keys_of(&header[0]) {
            let path = [&header[..], &[key.to_owned()]].concat();
            let under = Vec::from_iter(here.iter().filter(|(other, _)| other.starts_with(&path)));
            if under.iter().all(|(other, _)| *other != path) {
                let is_usual = ["servers", "capacity", "patience", "discipline", "count"].contains(&key);
                let own = match key {
                    "servers" if under.is_empty() => "1",
                    "count" if header[0] == "resource" => "1",
                    "discipline" => "fifo",
                    _ => LEFT_OUT,
                };
                parameters.push(Parameter { path, own: own.to_owned(), is_offered: is_usual && under.is_empty() });
            }
            let is_offered = !["cycle", "seed", "takes", "gives", "digits", "uniforms"].contains(&key);
            parameters.extend(under.iter().map(|(path, value)| Parameter {
                path: path.clone(),
                own: unquoted(value),
                is_offered,
            }));
        }
    }
    parameters
}

fn read_keys(text: &str, locale: &Locale) -> Keys {
    model_text::read(text, locale, |text| Ok(Keys::of(text))).expect("the model's own reader has taken this text")
}
