//! `fitting`: from observations to a distribution. Look at the data, fit, test, and use the result.

mod arrivals;
mod candidates;
mod data;
mod fields;
mod groups;
mod histogram;
mod likelihood;
mod look;
mod models;
mod plots;
mod queue;
mod ranking;
mod rates;
mod records;
mod resampling;
mod results;
mod spelling;
mod testing;
#[cfg(test)]
mod tests;
mod using;
mod working;

use candidates::Candidates;
use data::Data;
use fields::View;

use crate::experiments::fitting::queue::Queues;
use crate::experiments::fitting::{Bootstrap, Fitting};
use crate::experiments::jobs::Runner;
use crate::lab::{Chapter, Inputs};
use crate::language::catalogue;
use crate::page::block::{Block, Control, Page, Panel};
use crate::settings::{Form, Problem};
use crate::shared::generator::SEED;

/// An example's address: its `settings`, then the text of its data file.
macro_rules! example {
    ($id:literal, $settings:literal) => {
        ($id, concat!($settings, "data=", include_str!(concat!("../../../www/examples/data/", $id, ".txt"))))
    };
}

pub static CHAPTER: Chapter = Chapter {
    id: "fitting",
    part: "randomness",
    catalogues: &[catalogue!("fit"), catalogue!("fitting")],
    fields: fields::ALL,
    examples: &[
        example!("checkout", ""),
        example!("post-office", ""),
        example!("by-hand", "family=gamma&method=moments&"),
        example!("aircraft", ""),
        example!("horse-kicks", ""),
        example!("car-wash", "shift=auto&"),
        example!("two-kinds", ""),
        example!("apprentice", "view=look&"),
        example!("canteen", "view=rates&"),
        example!("parcels", ""),
    ],
    experiments: &[Runner::of::<Fitting>(), Runner::of::<Bootstrap>(), Runner::of::<Queues>()],
    editor: None,
    form,
    show,
};

/// What every view is drawn from.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub data: &'a Data,
    pub candidates: &'a Candidates,
    pub inputs: &'a Inputs<'a>,
}

fn form(inputs: &Inputs<'_>) -> Form {
    let view = inputs.choice(fields::VIEW);
    let mut form = data::form(inputs);
    form.merge(candidates::form(inputs));
    form.hide_if(view != View::Test, fields::RESAMPLES.key);
    form.hide_if(view == View::Look || view == View::Rates, SEED.key);
    form
}

fn show(inputs: &Inputs<'_>) -> Result<Page, Problem> {
    let data = data::read(inputs)?;
    let case = Case { data: &data, candidates: &Candidates::of(&data, inputs)?, inputs };
    let view = inputs.choice(fields::VIEW);
    let panels = match view {
        View::Look => look::panels(&case),
        View::Fit => ranking::panels(&case),
        View::Likelihood => likelihood::panels(&case),
        View::Test => testing::panels(&case),
        View::Use => using::panels(&case),
        View::Rates => rates::panels(&case),
    }?;
    let controls = [Control::switch(fields::VIEW, inputs)].into_iter().chain(records::series_control(&data, inputs));
    let controls = controls.chain(groups::control(inputs)?);
    let controls = Panel::untitled("controls", vec![Block::Controls(controls.collect())]);
    let mut working = vec![results::panel(&case)];
    working.extend(if matches!(view, View::Fit | View::Likelihood) { working::panel(&case)? } else { None });
    working.extend(if matches!(view, View::Fit | View::Test) { testing::chi_square_panel(&case) } else { None });
    Ok(Page {
        stage: [controls].into_iter().chain(panels).collect(),
        working,
        warnings: data.warnings.clone(),
        ..Page::default()
    })
}
