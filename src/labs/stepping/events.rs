//! The table with a row for each event, as a lecturer writes it.

use super::{Legend, MOST_ROWS, Recording};
use crate::engine::{Model, Simulation};
use crate::view::block::{Block, Panel};
use crate::view::table::{Cell, Column, Emphasis, Row, Table};
use crate::view::{Locale, Settings, say};

/// Up to `step`. After the step and the clock come the columns of these `titles`, which `cells` fills.
pub fn panel<M: Model + Clone>(
    legend: &impl Legend,
    recording: &Recording<M>,
    step: u64,
    titles: Vec<Column>,
    cells: impl Fn(&Simulation<M>, &[M::Fact]) -> Vec<Cell>,
) -> Panel {
    let (locale, first) = (legend.locale(), step.saturating_sub(MOST_ROWS - 1));
    let rows = recording.rows(first..=step, |after, facts| Row {
        cells: [locale.integer(after.steps()).into(), legend.time(after.now()).into()]
            .into_iter()
            .chain(cells(after, facts))
            .collect(),
        key: Some(after.steps().to_string()),
        emphasis: Emphasis::changed_if(after.steps() == step),
        action: Some(Settings::of("step", after.steps())),
    });
    let mut columns = vec![Column::number(say!(locale, "column-step")), Column::number(say!(locale, "clock"))];
    columns.extend(titles);

    let mut blocks =
        vec![Block::Table(Table { columns, rows, ..Table::default() }), Block::Note(say!(locale, "events-key"))];
    if first > 0 {
        blocks.push(Block::Note(say!(locale, "latest-rows", count = MOST_ROWS)));
    }
    Panel::new("events", say!(locale, "events"), blocks)
}

/// The event, what it did and the event list after it, then the `state`.
pub fn titles(locale: &Locale, state: impl IntoIterator<Item = Column>) -> Vec<Column> {
    ["column-event", "column-action", "column-list-after"]
        .map(|id| Column::text(say!(locale, id)))
        .into_iter()
        .chain(state)
        .collect()
}
