//! What a chapter returns: panels of blocks. All text in them is plain text.

use maud::Markup;
use num_bigint::BigUint;

use super::chart::Chart;
use super::cube::Cube;
use super::diagram::{Diagram, Sketch};
use super::paging::Part;
use super::table::Table;
use super::{Tone, Value, formula};
use crate::language::{Language, Locale, say};
use crate::settings::{Form, Marks, Problem, Settings};

#[derive(Default)]
pub struct Page {
    /// The first screen, and all that lecture mode shows. The chapter's style sheet lays it out.
    pub stage: Vec<Panel>,
    /// What follows, down the page.
    pub working: Vec<Panel>,
    /// Shown beside their fields, though the page has results.
    pub warnings: Vec<Problem>,
    /// What only the results could tell about the form.
    pub form: Form,
    /// A setting that is refused although there is something to show. The page then stays on screen, dimmed, so that
    /// the reader can correct the setting.
    pub refusal: Option<Problem>,
    /// The page is the run as it stands where it failed, so it is not dimmed.
    pub shows_its_refusal: bool,
}

impl Page {
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.stage.iter().chain(&self.working).flat_map(|panel| &panel.blocks)
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.blocks().filter_map(|block| if let Block::Table(table) = block { Some(table) } else { None })
    }

    pub fn into_tables(self) -> impl Iterator<Item = Table> {
        let blocks = self.stage.into_iter().chain(self.working).flat_map(|panel| panel.blocks);
        blocks.filter_map(|block| if let Block::Table(table) = block { Some(table) } else { None })
    }

    /// The headline results, by name.
    pub fn results(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        let outputs =
            self.blocks().flat_map(|block| if let Block::Outputs(outputs) = block { &outputs[..] } else { &[] });
        outputs.map(|output| (output.name, &output.value))
    }
}

pub struct Panel {
    /// Unique in the page. The panel has the class `panel-<id>`.
    pub id: &'static str,
    pub title: Option<String>,
    pub blocks: Vec<Block>,
}

impl Panel {
    /// The part on show of each of its tables that is paged.
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.blocks.iter().filter_map(|block| if let Block::Table(table) = block { table.part.as_ref() } else { None })
    }

    pub fn new(id: &'static str, title: String, blocks: Vec<Block>) -> Self {
        Self { id, title: Some(title), blocks }
    }

    pub fn untitled(id: &'static str, blocks: Vec<Block>) -> Self {
        Self { id, title: None, blocks }
    }
}

pub enum Block {
    Text(String),
    /// Small print.
    Note(String),
    /// What has just happened. Screen readers announce it.
    Narration(String),
    /// A verdict or a caution, set off in its colour.
    Callout(Tone, String),
    /// Conditions, each met or not.
    Checklist(Vec<(bool, String)>),
    Outputs(Vec<Output>),
    /// Formulas with the numbers in, each after its name.
    Formulas(Vec<(String, Markup)>),
    Code(Vec<CodeLine>),
    /// A program's text, with where its run stands and the line at fault.
    Source {
        text: String,
        marks: Marks,
        faulty: Option<usize>,
    },
    /// A whole text in Python or TOML. Its lines are numbered as if so many came before.
    Listing {
        text: String,
        lines_before: usize,
    },
    /// Lines that a program has printed, of which the last so many are new.
    Console {
        lines: Vec<String>,
        new: usize,
    },
    Table(Table),
    Chart(Chart),
    Cube(Cube),
    Diagram(Diagram),
    Sketch(Sketch),
    /// An address, for a phone to scan.
    Qr {
        caption: String,
        url: String,
    },
    /// A row of controls.
    Controls(Vec<Control>),
    Playback(Playback),
}

impl Block {
    /// As (name, LaTeX).
    pub fn formulas(lines: Vec<(String, String)>) -> Self {
        Self::Formulas(lines.into_iter().map(|(name, tex)| (name, formula::working(&tex))).collect())
    }
}

/// A headline result. Its name and value are public: `evaluate` returns them.
pub struct Output {
    pub name: &'static str,
    pub label: String,
    pub value: Value,
    /// The value for a reader, or why there is none.
    pub text: String,
    pub tone: Tone,
    /// The formula that gives it, with the numbers in.
    pub working: Option<Markup>,
}

impl Output {
    pub fn new(name: &'static str, label: String, value: Value, text: String) -> Self {
        Self { name, label, value, text, tone: Tone::Ink, working: None }
    }

    pub fn number(name: &'static str, label: String, value: f64, language: Language) -> Self {
        debug_assert!(value.is_finite(), "{name} is {value}");
        Self::new(name, label, Value::Number(value), language.number(value))
    }

    /// A number whose label is the message `result-<name>`.
    pub fn result(name: &'static str, value: f64, locale: &Locale) -> Self {
        Self::number(name, say!(locale, &format!("result-{name}")), value, locale.language)
    }

    /// A count, labelled by the message `id`. It takes its `tone` once it is above 0.
    pub fn count(name: &'static str, id: &str, count: u64, tone: Tone, locale: &Locale) -> Self {
        Self::number(name, say!(locale, id), count as f64, locale.language).toned(if count > 0 {
            tone
        } else {
            Tone::Muted
        })
    }

    pub fn numbers(name: &'static str, label: String, values: &[f64], language: Language) -> Self {
        let text = language.abridged(values, 10, |&value| language.number(value));
        Self::new(name, label, Value::List(values.iter().copied().map(Value::Number).collect()), text)
    }

    /// For scripts alone, where the page says the same in another way.
    pub fn hidden(name: &'static str, value: Value) -> Self {
        Self::new(name, String::new(), value, String::new())
    }

    /// A [`hidden`](Self::hidden) list, with a gap for each undefined value.
    pub fn column(name: &'static str, values: impl IntoIterator<Item = Option<f64>>) -> Self {
        let values = values.into_iter().map(|value| value.map_or(Value::Undefined, Value::Number));
        Self::hidden(name, Value::List(values.collect()))
    }

    pub fn integer(name: &'static str, label: String, value: &BigUint, language: Language) -> Self {
        Self::new(name, label, Value::Integer(value.to_string()), language.integer(value))
    }

    pub fn undefined(name: &'static str, label: String, why: String) -> Self {
        Self::new(name, label, Value::Undefined, why)
    }

    pub fn worked(self, tex: String) -> Self {
        Self { working: Some(formula::working(&tex)), ..self }
    }

    /// Scripts get it, and the page does not show it.
    pub fn unlabelled(self) -> Self {
        Self { label: String::new(), ..self }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }
}

pub struct CodeLine {
    pub indent: u8,
    pub text: String,
    pub state: LineState,
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineState {
    /// Not reached, or on a branch not taken.
    Idle,
    Executed,
    Executing,
}

/// Controls on the stage. Each changes settings, as the form does.
pub enum Control {
    /// With no action it is disabled.
    Button { label: String, action: Option<Settings>, primary: bool },
    /// Hands the reader the chapter's file in this `format`, or prints its pages.
    Export { label: String, format: &'static str },
    /// Puts this `text` on the clipboard, then says the first of the `outcomes` if it could, and else the second.
    Copy { label: String, text: String, outcomes: [String; 2] },
    /// Opens another chapter on these settings.
    Link { label: String, chapter: &'static str, settings: Settings },
    /// Buttons side by side, of which the `chosen` one is pressed.
    Switch { label: String, options: Vec<(String, Settings)>, chosen: Option<usize> },
    /// A drop-down list of (value, label).
    Select { key: &'static str, label: String, options: Vec<(String, String)>, value: String },
    /// `stops` are the values that it can give its key, and `at` is the index of the current one.
    Slider { key: &'static str, label: String, stops: Vec<String>, at: usize, reading: String },
    /// A text box whose value counts when Enter is pressed or the box is left.
    Entry { key: &'static str, label: String, value: String },
    /// The same, but its text is sent as the command `name`.
    Command { name: String, label: String, value: String },
}

/// The buttons, keys and scrubber of a lab that steps. The scrubber sets `step`.
pub struct Playback {
    pub step: u64,
    pub last_step: u64,
    pub reading: String,
    /// The `step` at which the run begins.
    pub start: &'static str,
    /// `None` at the start.
    pub back: Option<Settings>,
    /// `None` at the end.
    pub forward: Option<Settings>,
    /// Moves forward per second of play.
    pub speed: f64,
    pub controls: Vec<Control>,
}
