//! The report to hand in: one document, on screen, on paper and as Markdown.

use super::compare::{self, Comparison, charts};
use super::fields::{self, View};
use super::one_measure::{narrowing, path, spread};
use super::outcomes::Study;
use super::{notes, scenarios, summary, text_field, words};
use crate::lab::Inputs;
use crate::language::say;
use crate::page::block::{Block, CodeLine, Control, LineState, Page, Panel};
use crate::page::table::{Column, Row, Table};
use crate::render::export::{File, PRINT, markdown};
use crate::settings::{Problem, Settings};
use crate::stats::comparison::Pairing;

const MARKDOWN: &str = "md";

/// With more scenarios than this, only the chosen one has its table of every measure.
const MOST_SUMMARISED: usize = 12;
const MOST_ABREAST: usize = 4;
/// The link holds the whole of a longer text, and a longer table's rows are all in the lab.
const MOST_LINES: usize = 300;
/// In bytes: what a browser's address holds.
const LONGEST_LINK: usize = 300_000;

pub fn page(inputs: &Inputs<'_>, study: &Study) -> Result<Page, Problem> {
    let export = |id, format| Control::Export { label: say!(inputs, id), format };
    let program = study.planned(study.shown).and_then(|(_, planned)| planned.built.lab.clone());
    let simpy = program.filter(|(chapter, _)| *chapter == "programs").map(|(chapter, settings)| Control::Link {
        label: say!(inputs, "report-simpy"),
        chapter,
        settings: settings.and("view", "simpy"),
    });
    let ways = [export("report-print", PRINT), export("report-markdown", MARKDOWN)].into_iter().chain(simpy);
    let choices = study.measure_choice(inputs).into_iter().chain(study.scenario_choice(inputs)).chain(ways).collect();
    let stage = [Panel::untitled("choices", vec![Block::Controls(choices)])]
        .into_iter()
        .chain(sections(inputs, study))
        .collect();
    Ok(Page { stage, ..Page::default() })
}

pub fn export(inputs: &Inputs<'_>, format: &str) -> Result<Option<File>, Problem> {
    if format != MARKDOWN {
        return Ok(None);
    }
    let study = Study::read(inputs)?;
    let sections = sections(inputs, &study);
    let is_waiting = |section: &Panel| {
        section.blocks.iter().any(|block| matches!(block, Block::Note(text) if *text == inputs.pending()))
    };
    if !study.is_complete || sections.iter().any(is_waiting) {
        return Err(Problem::new(fields::REPLICATIONS.key, say!(inputs, "report-unfinished")));
    }
    Ok(Some(File { name: format!("study.{MARKDOWN}"), text: markdown::report(&sections) }))
}

fn sections(inputs: &Inputs<'_>, study: &Study) -> Vec<Panel> {
    let title = Some(inputs.text(fields::TITLE))
        .filter(|title| !title.is_empty())
        .map_or_else(|| say!(inputs, "hint-title"), str::to_owned);
    let author = inputs.is_set(fields::AUTHOR).then(|| Block::Note(inputs.text(fields::AUTHOR).to_owned()));
    let link = inputs.link("study", &settings(inputs, study));
    let head = Panel::new("report-head", title, author.into_iter().collect());
    let mut sections = notes::sections(head, inputs.text(fields::NOTES), inputs.locale);
    sections.extend([
        Panel::new("report-model", say!(inputs, &format!("field-{}", text_field(inputs).key)), listing(inputs)),
        Panel::new("report-design", say!(inputs, "report-design"), design(inputs, study)),
    ]);
    if study.scenarios.len() > 1 {
        sections.push(comparison(inputs, study));
    }
    sections.extend([
        one_measure(inputs, study),
        Panel::new("report-summary", summary::title(inputs, study), summaries(inputs, study)),
        Panel::new(
            "report-link",
            say!(inputs, "report-link"),
            match link.len() {
                ..LONGEST_LINK => {
                    let note = inputs.is_set(fields::NOTES).then(|| Block::Note(say!(inputs, "report-link-note")));
                    [code([&*link].into_iter()), Block::Qr { caption: say!(inputs, "report-open"), url: link }]
                        .into_iter()
                        .chain(note)
                        .collect()
                }
                _ => vec![Block::Text(say!(inputs, "report-no-link"))],
            },
        ),
    ]);
    let mut figures = 0;
    for section in &mut sections {
        for block in std::mem::take(&mut section.blocks) {
            let caption = if let Block::Chart(chart) = &block { Some(chart.description.clone()) } else { None };
            figures += usize::from(caption.is_some());
            let caption = caption.map(|text| format!("{} {text}.", say!(inputs, "figure-number", number = figures)));
            section.blocks.extend([block].into_iter().chain(caption.map(Block::Note)));
        }
    }
    sections
}

/// All that the numbers rest on, with no example or default left to supply it.
fn settings(inputs: &Inputs<'_>, study: &Study) -> Settings {
    let (mut settings, implied) = (fields::VIEW.to(View::Report), study.form(inputs).implied);
    let unused = |key: &str| {
        let mut others =
            fields::TEXTS.iter().filter(|text| text.key != text_field(inputs).key).chain(fields::OF_THE_REPORT);
        others.any(|other| other.key == key) || [fields::VIEW.key, fields::SUBJECT.key].contains(&key)
    };
    for &field in fields::ALL.iter().copied().flatten().filter(|field| !unused(field.key)) {
        let value =
            if inputs.is_set(field) { Some(inputs.untrimmed(field).into()) } else { implied.get(field.key).cloned() };
        value.into_iter().for_each(|value| settings.set(field.key, value));
    }
    settings
}

fn code<'a>(lines: impl Iterator<Item = &'a str>) -> Block {
    Block::Code(lines.map(|line| CodeLine { indent: 0, text: line.to_owned(), state: LineState::Idle }).collect())
}

fn listing(inputs: &Inputs<'_>) -> Vec<Block> {
    let text = inputs.text(text_field(inputs)).replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']);
    let more = lines.clone().count().checked_sub(MOST_LINES).filter(|&more| more > 0);
    [code(lines.take(MOST_LINES))]
        .into_iter()
        .chain(more.map(|count| Block::Note(say!(inputs, "report-more-lines", count = count))))
        .collect()
}

fn design(inputs: &Inputs<'_>, study: &Study) -> Vec<Block> {
    let mut blocks = vec![Block::Text(study.horizons_sentence(inputs))];
    let Some(plan) = study.runs.as_ref().map(|runs| &runs.plan) else { return blocks };
    let runs = say!(inputs, "report-runs", count = study.replications, seed = plan.scenarios[0].built.seed.to_string());
    let numbers = say!(inputs, if study.pairing == Pairing::Paired { "report-common" } else { "report-own-numbers" });
    blocks.push(Block::Text(if plan.scenarios.len() > 1 { format!("{runs} {numbers}") } else { runs }));
    if plan.scenarios.iter().any(|scenario| !scenario.changes.is_empty()) {
        let rows = plan.scenarios.iter().zip(1..).map(|(scenario, number): (_, usize)| {
            let changes =
                Some(scenarios::written(std::slice::from_ref(&scenario.changes))).filter(|text| !text.is_empty());
            let name =
                scenario.own_name.as_ref().map_or_else(|| number.to_string(), |name| format!("{number} ({name})"));
            Row::of([name, changes.unwrap_or_else(|| say!(inputs, "as-written"))])
        });
        let columns = ["field-scenario", "column-changes"].map(|id| Column::text(say!(inputs, id))).into();
        blocks.push(Block::Table(Table { columns, rows: rows.collect(), ..Table::default() }));
    }
    blocks
}

fn comparison(inputs: &Inputs<'_>, study: &Study) -> Panel {
    let comparison = Comparison::of(study);
    let mut blocks = compare::verdict(inputs, study, &comparison);
    blocks.push(Block::Table(compare::table(inputs.locale, study, &comparison)));
    blocks.extend([charts::means, charts::differences].map(|chart| Block::Chart(chart(inputs, study, &comparison))));
    blocks.extend(compare::method(inputs, study, &comparison).into_iter().map(Block::Note));
    Panel::new("report-comparison", say!(inputs, "report-comparison", measure = &study.label), blocks)
}

fn one_measure(inputs: &Inputs<'_>, study: &Study) -> Panel {
    // Markdown has no headline results, so they become a sentence.
    let as_text = |block| match block {
        Block::Outputs(outputs) => {
            let shown = outputs.iter().filter(|output| !output.label.is_empty());
            let said = shown.map(|output| say!(inputs, "labelled", label = &output.label, text = &output.text) + ".");
            Some(Vec::from_iter(said).join(" ")).filter(|text| !text.is_empty()).map(Block::Text)
        }
        other => Some(other),
    };
    let mut blocks = if study.scenarios.len() > 1 { Vec::new() } else { study.cautions(inputs, &[0]) };
    blocks.extend(spread::panel(inputs, study, None).blocks.into_iter().filter_map(as_text));
    blocks.extend(narrowing::chart(inputs, study).map(Block::Chart));
    blocks.extend(path::panel(inputs, study).into_iter().flat_map(|panel| panel.blocks).filter_map(as_text));
    let title = if study.scenarios.len() > 1 {
        format!("{} ({})", study.label, study.sample().name)
    } else {
        study.label.clone()
    };
    Panel::new("report-measure", title, blocks)
}

fn summaries(inputs: &Inputs<'_>, study: &Study) -> Vec<Block> {
    let Some(runs) = &study.runs else { return vec![Block::Table(summary::of_columns(inputs.locale, study))] };
    let (measures, count) = (words::listed(&runs.plan, &runs.measure.name()), study.scenarios.len());
    let table = |scenarios| {
        Block::Table(summary::table(inputs.locale, study, &measures[..measures.len().min(MOST_LINES)], scenarios, true))
    };
    let mut blocks = if count > MOST_SUMMARISED {
        vec![Block::Text(study.numbered(study.shown)), table(study.shown..study.shown + 1)]
    } else {
        // The scenarios are shared out evenly, so that no table is left with one alone.
        let tables = count.div_ceil(MOST_ABREAST);
        (0..tables).map(|place| table(place * count / tables..(place + 1) * count / tables)).collect()
    };
    blocks.extend(
        (measures.len() > MOST_LINES)
            .then(|| Block::Note(say!(inputs, "report-more-lines", count = measures.len() - MOST_LINES))),
    );
    blocks
}
