//! The trials that the reader steps through: all those of typed uniforms, or a generator's first.

use std::rc::Rc;

use crate::labs::generator;
use crate::random::law::{Failure, Law, MOST_DIGITS, Table};
use crate::variates::{Drawer, Halt, Method, Recipe, Trial};
use crate::view::block::{Block, Output, Panel};
use crate::view::table::{self, Cell, Column, Emphasis, Row};
use crate::view::{Field, Inputs, Problem, Settings, Tone, say};

const GENERATED_TRIALS: usize = 500;
const GENERATED_VALUES: usize = 10;
const ROWS: usize = 20;

pub struct Draws {
    pub trials: Vec<Trial>,
    pub are_typed: bool,
    /// The random digits that were typed in place of uniforms, and their width.
    digits: Option<(Rc<[f64]>, u32)>,
    pub warning: Option<Problem>,
}

/// The table that random digits would be read through.
fn table_of(inputs: &Inputs<'_>) -> Option<Rc<Table>> {
    let Ok(Law::Table(table)) = inputs.law("law") else { return None };
    (inputs.text("method") == "inversion" && table.digits_needed().is_some()).then_some(table)
}

/// How many random digits make a number for this table, if any do.
pub fn width(table: &Table, inputs: &Inputs<'_>) -> Result<Option<u32>, Problem> {
    let Some(needed) = table.digits_needed() else { return Ok(None) };
    inputs.usual("width", needed.into());
    let typed = inputs.optional("width", |key| inputs.count(key, needed.into()..=MOST_DIGITS.into()))?;
    Ok(Some(typed.map_or(needed, |width| width as u32)))
}

pub fn guide(inputs: &Inputs<'_>) {
    let takes_digits = table_of(inputs).is_some();
    inputs.hide(["digits", "width"].into_iter().filter(|_| !takes_digits));
    if !inputs.text("uniforms").is_empty() || (takes_digits && !inputs.text("digits").is_empty()) {
        inputs.hide(Field::keys(&[generator::FIELDS]).chain(["n"]));
    }
    generator::hide_unused(inputs);
}

pub fn explain(halt: Halt, recipe: &Recipe, inputs: &Inputs<'_>) -> Problem {
    match (halt, &recipe.method) {
        (Halt::Failed(Failure::Stuck), Method::Rejection(_)) => {
            Problem::new("generator", say!(inputs, "nothing-accepted"))
        }
        (Halt::Failed(failure), _) => generator::explain(failure, inputs),
        (Halt::RanOut, _) => unreachable!("a generator never runs out"),
    }
}

impl Draws {
    pub fn read(recipe: &Recipe, inputs: &Inputs<'_>) -> Result<Self, Problem> {
        if !inputs.text("uniforms").is_empty() {
            return Self::typed(recipe, &inputs.uniforms("uniforms")?, inputs);
        }
        if let Some(table) = table_of(inputs).filter(|_| !inputs.text("digits").is_empty()) {
            let (digits, width) = (inputs.list("digits")?, width(&table, inputs)?.unwrap_or(MOST_DIGITS));
            let refuse = |value: f64| Problem::new("digits", say!(inputs, "not-digits", value = value, width = width));
            let uniforms = digits.iter().map(|&value| Table::uniform_of(value, width).ok_or_else(|| refuse(value)));
            let draws = Self::typed(recipe, &uniforms.collect::<Result<Vec<_>, _>>()?, inputs)?;
            return Ok(Self { digits: Some((digits, width)), ..draws });
        }
        let (generator, seed) = generator::read(inputs)?;
        let mut stream = generator.stream(seed, 0, 0);
        let mut supply = std::iter::repeat_with(|| stream.uniform());
        let mut drawer = Drawer::new(recipe, &mut supply);
        let trials = (0..GENERATED_TRIALS).map(|_| drawer.trial().map_err(|halt| explain(halt, recipe, inputs)));
        Ok(Self { trials: trials.collect::<Result<_, _>>()?, are_typed: false, digits: None, warning: None })
    }

    fn typed(recipe: &Recipe, uniforms: &[f64], inputs: &Inputs<'_>) -> Result<Self, Problem> {
        let (mut supply, mut trials) = (uniforms.iter().copied(), Vec::new());
        let mut drawer = Drawer::new(recipe, &mut supply);
        let halt = loop {
            match drawer.trial() {
                Ok(trial) => trials.push(trial),
                Err(halt) => break halt,
            }
        };
        let left = &uniforms[trials.iter().map(|trial| trial.uniforms.len()).sum()..];
        let message = match halt {
            Halt::RanOut => {
                let warning = Problem::new("uniforms", say!(inputs, "left-over", count = left.len()));
                return Ok(Self {
                    trials,
                    are_typed: true,
                    digits: None,
                    warning: (!left.is_empty()).then_some(warning),
                });
            }
            Halt::Failed(Failure::Stuck) => say!(inputs, "typed-stuck"),
            Halt::Failed(Failure::Infinite) => {
                // The uniform at fault is the last that was taken.
                let place = uniforms.len() - supply.count();
                let is_logarithm =
                    recipe.inversion.exponential(uniforms[place - 1]).is_infinite() && recipe.takes_logarithm();
                let id = if is_logarithm { "typed-logarithm" } else { "typed-infinite" };
                say!(inputs, id, place = place, value = uniforms[place - 1])
            }
        };
        Err(Problem::new("uniforms", message))
    }

    /// The `values`, and the page of trials that holds the current one.
    pub fn panel(&self, step: usize, inputs: &Inputs<'_>) -> Panel {
        let values = self.trials.iter().flat_map(|trial| &trial.values).copied();
        let values: Vec<f64> = values.take(if self.are_typed { usize::MAX } else { GENERATED_VALUES }).collect();
        let label = say!(inputs, if self.are_typed { "result-values" } else { "result-first-values" });
        let output = match values.is_empty() {
            true => Output::undefined("values", label, say!(inputs, "no-value-yet")),
            false => Output::numbers("values", label, &values, ***inputs).toned(Tone::Arrival),
        };
        let row = |(index, trial): (usize, &Trial)| {
            let given = match &self.digits {
                Some((digits, width)) => super::laws::padded(digits[index] as u32, *width),
                None => inputs.abridged(&trial.uniforms, 6, |&u| inputs.number(u)),
            };
            let value = match trial.values.is_empty() {
                true => Cell::toned(say!(inputs, "rejected"), Tone::Loss),
                false => inputs.locale.list(trial.values.iter().map(|&value| inputs.number(value))).into(),
            };
            Row {
                emphasis: Emphasis::changed_if(index + 1 == step),
                action: Some(Settings::of("step", index + 1)),
                ..Row::of([inputs.integer(index + 1).into(), given.into(), value])
            }
        };
        let given = say!(inputs, if self.digits.is_some() { "field-digits" } else { "column-uniforms" });
        let table = table::Table {
            columns: vec![Column::number(say!(inputs, "column-trial")), Column::text(given), Column::number("x")],
            rows: self
                .trials
                .iter()
                .enumerate()
                .skip(step.saturating_sub(1) / ROWS * ROWS)
                .take(ROWS)
                .map(row)
                .collect(),
            ..table::Table::default()
        };
        Panel::new("draws", say!(inputs, "draws-title"), vec![Block::Outputs(vec![output]), Block::Table(table)])
    }
}
