//! Tables as HTML.

use maud::{Markup, html};

use super::class;
use crate::view::Tone;
use crate::view::table::{Align, Blank, Cell, Column, Emphasis, Row, Table};

pub fn table(table: &Table) -> Markup {
    html! {
        // A wide table scrolls, so the keyboard must be able to reach it.
        div.table tabindex="0" {
            table {
                thead { tr { @for column in &table.columns { th.number[column.align == Align::Number] scope="col" { (column.title) } } } }
                tbody {
                    @for content in &table.rows { (row(content, &table.columns)) }
                    @if let (true, Some(text)) = (table.rows.is_empty(), &table.when_empty) {
                        tr { td.undefined colspan=(table.columns.len()) { (text) } }
                    }
                }
                @if let Some(totals) = &table.totals { tfoot { (row(totals, &table.columns)) } }
            }
        }
    }
}

fn row(row: &Row, columns: &[Column]) -> Markup {
    let emphasis = match row.emphasis {
        Emphasis::None => None,
        Emphasis::Changed => Some("changed"),
        Emphasis::Struck => Some("struck"),
    };
    html! {
        tr class=[emphasis] data-key=[&row.key] {
            @for (index, (cell, column)) in row.cells.iter().zip(columns).enumerate() {
                td.number[column.align == Align::Number].blank[cell.blank.is_some()].(class(cell.tone))[cell.tone != Tone::Ink] {
                    @if let Some(share) = cell.bar { progress value=(format!("{share:.3}")) aria-hidden="true" {} }
                    @match cell.action.as_ref().or(row.action.as_ref().filter(|_| index == 0)) {
                        Some(action) => button.link type="button" data-set=(action) { (cell.text) },
                        None => (content(cell)),
                    }
                }
            }
        }
    }
}

fn content(cell: &Cell) -> Markup {
    match (&cell.blank, &cell.link) {
        (Some(Blank::OnScreen { name, label }), _) => html! {
            span.entry {
                input name=(name) data-value=(cell.text) aria-label=(label) aria-invalid=(cell.tone == Tone::Loss)
                    autocomplete="off" autocapitalize="characters" enterkeyhint="next";
            }
        },
        (_, Some(url)) => html! { a href=(url) { (cell.text) } },
        _ => html! { (cell.text) },
    }
}
