//! The three customer logs side by side, where they part, and the work that each has taken.

use super::frame::Frame;
use crate::models::world_views::Action;
use crate::models::world_views::lockstep::View;
use crate::models::world_views::log::{Divergence, Milestone};
use crate::view::block::{Block, Control, Panel};
use crate::view::table::{Cell, Column, Emphasis, Row, Table};
use crate::view::{Settings, Tone, say};

const MOST_ROWS: u64 = 30;

/// The first divergence, with the step at which all three have finished with its date.
fn divergence(frame: &Frame<'_>) -> Option<(Divergence, u64)> {
    frame.record.divergence.map(|found| (found, frame.record.end_of(found.milestone.date)))
}

pub fn jump(frame: &Frame<'_>) -> Option<Control> {
    let (_, step) = divergence(frame)?;
    let action = (step != frame.step).then(|| Settings::of("step", step));
    Some(Control::Button { label: say!(frame.locale, "jump"), action, primary: true })
}

pub fn verdict(frame: &Frame<'_>) -> Block {
    let locale = frame.locale;
    match divergence(frame) {
        None => Block::Callout(Tone::Service, say!(locale, "logs-agree")),
        Some((_, step)) if frame.step < step => Block::Callout(Tone::Changed, say!(locale, "logs-will-part")),
        Some((Divergence { customer, milestone, under, not_under }, _)) => {
            let text = say!(
                locale,
                "logs-part",
                now = frame.times.write(milestone.date),
                customer = customer,
                deed = verb(frame, milestone.action),
                under = frame.name(under),
                other = frame.name(not_under)
            );
            Block::Callout(Tone::Loss, text)
        }
    }
}

fn verb(frame: &Frame<'_>, action: Action) -> String {
    let id = match action {
        Action::Started => "verb-starts",
        Action::Departed => "verb-departs",
        Action::Abandoned => "verb-abandons",
        Action::Lost => "verb-lost",
        _ => "verb-arrives",
    };
    say!(frame.locale, id)
}

pub fn customers(frame: &Frame<'_>) -> Panel {
    let (locale, logs) = (frame.locale, &frame.record.logs);
    let names = ["responses-event", "responses-three-phase", "responses-process"];
    let responses = View::ALL.map(|view| {
        let responses = logs[view as usize].responses(frame.step, frame.runs.spec().warmup as usize);
        frame.times.output(names[view as usize], say!(locale, "responses-under", name = frame.name(view)), &responses)
    });

    let cell = |view: View, customer| {
        let known: Vec<Milestone> = logs[view as usize].story(customer, frame.step).into_iter().flatten().collect();
        let differs = known.iter().any(|milestone| !logs[View::Event as usize].has(customer, milestone));
        let told = known.iter().map(|known| format!("{} {}", verb(frame, known.action), frame.times.write(known.date)));
        let text = locale.list(told);
        if differs { Cell::toned(format!("≠ {text}"), Tone::Loss) } else { text.into() }
    };
    let row = |customer: u64| {
        let cells = std::iter::once(locale.integer(customer).into()).chain(View::ALL.map(|view| cell(view, customer)));
        let concerned =
            frame.runs.facts.iter().flatten().any(|&(action, other)| other == customer && action != Action::Announced);
        Row { emphasis: Emphasis::changed_if(concerned), ..Row::of::<Cell>(cells) }
    };
    let arrived = frame.runs.event.model().counts.arrived;
    let mut columns = vec![Column::number(say!(locale, "column-customer"))];
    columns.extend(View::ALL.map(|view| Column::text(frame.name(view))));
    let rows = (arrived.saturating_sub(MOST_ROWS) + 1..=arrived).map(row).collect();
    let table = Table { columns, rows, when_empty: Some(say!(locale, "nobody-yet")), ..Table::default() };
    Panel::new("customers", say!(locale, "customers"), vec![Block::Outputs(responses.into()), Block::Table(table)])
}

pub fn costs(frame: &Frame<'_>) -> Panel {
    let locale = frame.locale;
    let row = |view| {
        let cost = frame.runs.cost(view);
        let counts = [cost.advances, cost.events, cost.tests].map(|count| locale.integer(count));
        Row::of(std::iter::once(frame.name(view)).chain(counts))
    };
    let mut columns = vec![Column::text(say!(locale, "column-executive"))];
    columns.extend(["column-advances", "column-events", "column-tests"].map(|id| Column::number(say!(locale, id))));
    let table = Table { columns, rows: View::ALL.map(row).into(), ..Table::default() };
    Panel::new("work", say!(locale, "work"), vec![Block::Table(table)])
}
