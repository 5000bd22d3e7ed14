//! Tables and handouts in the formats of other programs. In each, a text stays a text.

pub mod latex;
pub mod markdown;
pub mod spreadsheet;
mod symbols;
#[cfg(test)]
mod tests;

use super::table::{Cell, Table};

/// The format of a chapter's own pages for the printer, as HTML.
pub const PRINT: &str = "print";

/// What the reader is handed.
pub struct File {
    pub name: String,
    pub text: String,
}

/// The rows beneath the titles, totals included, each with a cell for every column.
fn body(table: &Table) -> impl Iterator<Item = Vec<&Cell>> {
    table.rows.iter().chain(&table.totals).map(|row| {
        let cells = row.cells.iter().chain(std::iter::repeat(const { &Cell::EMPTY }));
        cells.take(table.columns.len()).collect()
    })
}

/// A line break would end a row or a paragraph.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
