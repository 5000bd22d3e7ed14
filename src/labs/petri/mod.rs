//! `petri`: a net that is drawn, typed or given as matrices, then played, timed and analysed.

mod analyse;
mod attributes;
mod commands;
mod draw;
mod equation;
mod figure;
mod matrices;
mod measure;
mod picture;
mod play;
mod pnml;
mod sequence;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod time;
mod words;

use super::{Chapter, Editor, stepping};
use crate::experiment::Runner;
use crate::experiment::petri_analysis::{PetriChain, Reachability};
use crate::experiment::petri_runs::PetriRuns;
use crate::models::petri::{Net, Side};
use crate::view::Place::{Main, Stage};
use crate::view::block::{Block, Control, Page, Panel};
use crate::view::model_text::{KEY, example_files};
use crate::view::{Catalogue, Field, Inputs, Kind, Locale, Problem, Settings, catalogue};
use source::Source;

const FILES: &[(&str, Catalogue)] = example_files!(
    "petri", ".txt": "mutual-exclusion", "television", "producer-consumer", "philosophers", "timed-places",
    "time-stamps", "timed-transitions", "mm1k", "blank"
);

/// What gives the net. The editor shows the text with the matrices worked in, so typing there replaces them.
const NET: &[Field] = &[
    Field::new(KEY, Kind::Model(FILES), Main)
        .resetting(&["pre", "post", "inhibit", "marking", "fire", "step", "choices"]),
    Field::new("pre", Kind::Matrix, Main),
    Field::new("post", Kind::Matrix, Main),
    Field::new("inhibit", Kind::Matrix, Main),
    Field::new("marking", Kind::Matrix, Main),
];

const VIEWS: &[&str] = &["draw", "play", "analyse", "time", "compare", "measure"];
const VIEW: Field = Field::new("view", Kind::Choice(VIEWS), Stage).or("play").resetting(&["step", "select"]);

const FIELDS: &[Field] = &[
    Field::new(sequence::KEY, Kind::Matrix, Main).resetting(&["step", "select"]),
    stepping::STEP.or("").resetting(&["select"]),
    stepping::SPEED,
    Field::choice("tool", draw::TOOLS, Stage).resetting(&["select"]),
    Field::new("select", Kind::Text, Stage),
];

pub static CHAPTER: Chapter = Chapter {
    id: "petri",
    part: "models",
    catalogues: &[catalogue!("stepping"), catalogue!("model-text"), catalogue!("petri-text"), catalogue!("petri")],
    fields: &[NET, FIELDS, time::FIELDS, measure::FIELDS],
    examples: &[
        ("mutual-exclusion", "fire=1,4&firing=atomic"),
        ("television", ""),
        ("producer-consumer", "firing=atomic"),
        ("philosophers", ""),
        (
            "matrices",
            "pre=0,1,0;1,0,0;1,0,0;0,0,1;0,0,0&post=1,0,0;0,1,0;0,0,1;0,1,0;0,0,1&marking=1,0,1,1,0&fire=2,1,3,3",
        ),
        ("timed-places", "view=time"),
        ("time-stamps", "view=time"),
        ("timed-transitions", "view=compare&step=1"),
        ("mm1k", "view=measure&firing=atomic"),
        ("blank", "view=draw&tool=place"),
    ],
    experiments: &[Runner::of::<Reachability>(), Runner::of::<PetriChain>(), Runner::of::<PetriRuns>()],
    editor: Some(Editor {
        keys: &[KEY, "pre", "post", "inhibit", "marking"],
        command: commands::command,
        export: commands::export,
        exchanges: Some((pnml::FORMAT, pnml::LONGEST_FILE)),
    }),
    show,
};

/// A net in its initial marking, for a worksheet.
pub fn drawing(net: &Net, locale: &Locale) -> Block {
    let source = Source { net: net.clone().into(), written: text::Written::default(), figure: figure::Figure::of(net) };
    picture::Picture::new(&source, &net.initial_marking(), locale).block()
}

/// The settings that give a net by its matrices.
pub fn by_matrices(net: &Net) -> Settings {
    let [pre, post] = [Side::Input, Side::Output].map(|side| matrices::matrix(net, side).spelling());
    let marking = Vec::from_iter(net.places.iter().map(|place| place.tokens.to_string()));
    Settings::of("pre", pre).and("post", post).and(matrices::MARKING, marking.join(","))
}

fn show(inputs: &Inputs<'_>) -> Result<Page, Problem> {
    let view = inputs.text("view");
    inputs.hide((!["play", "analyse"].contains(&view)).then_some(sequence::KEY));
    let source = Source::read(inputs)?;
    let views = || Panel::untitled("controls", vec![Block::Controls(vec![Control::switch("view", VIEWS, inputs)])]);
    let mut page = match view {
        "draw" => Ok(draw::page(inputs, &source)),
        "analyse" => analyse::page(inputs, &source),
        "time" => time::page(inputs, &source),
        "compare" => time::compare::page(inputs, &source),
        "measure" => measure::page(inputs, &source),
        _ => play::page(inputs, &source),
    };
    // Whatever is refused, the net and the way to the other views stay on show.
    let mut guide = inputs.memory.guide.borrow_mut();
    let shown = match &mut page {
        Ok(page) => page,
        Err(_) => guide.backdrop.get_or_insert_with(|| {
            let picture = picture::Picture::new(&source, &source.net.initial_marking(), inputs);
            Page { stage: vec![Panel::untitled("diagram", vec![picture.block()])], ..Page::default() }
        }),
    };
    shown.stage.insert(0, views());
    page
}
