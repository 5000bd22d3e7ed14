//! Reads a matrix of whole numbers, as typed, printed by a program or pasted from a spreadsheet.

use super::list::excerpt;

const MOST_BYTES: usize = 2_000_000;

/// Its rows all have the same length.
#[derive(Debug, Default, PartialEq)]
pub struct Matrix {
    pub rows: Vec<Vec<u64>>,
    /// The first column and the first row, where they are words.
    pub row_names: Vec<String>,
    pub column_names: Vec<String>,
}

/// Rows are counted from 1.
#[derive(Debug, PartialEq)]
pub enum MatrixError {
    NotWhole { row: usize, text: String },
    Ragged { row: usize, found: usize, first: usize },
    Empty,
    TooLong,
}

impl Matrix {
    pub fn columns(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    pub fn has_names(&self) -> bool {
        !self.row_names.is_empty() || !self.column_names.is_empty()
    }

    /// As an address writes it.
    pub fn spelling(&self) -> String {
        self.joined(",", ";", 0)
    }

    /// A line for each row, in columns.
    pub fn aligned(&self) -> String {
        self.joined(" ", "\n", self.rows.iter().flatten().max().map_or(0, |most| most.to_string().len()))
    }

    fn joined(&self, between_cells: &str, between_rows: &str, width: usize) -> String {
        let row = |row: &Vec<u64>| Vec::from_iter(row.iter().map(|cell| format!("{cell:width$}"))).join(between_cells);
        Vec::from_iter(self.rows.iter().map(row)).join(between_rows)
    }
}

/// A line end, a closing bracket or a semicolon ends a row. An empty cell, a dot or a dash is 0.
pub fn read_matrix(text: &str) -> Result<Matrix, MatrixError> {
    if text.len() > MOST_BYTES {
        return Err(MatrixError::TooLong);
    }
    let text = text.replace(['\u{feff}', '\u{200b}', '"'], "").replace("\r\n", "\n").replace('\r', "\n");
    let mut table = cells(&text);
    let is_name = |cell: &str| cell.contains(char::is_alphabetic) && cell.parse::<f64>().is_err();
    let is_header = |row: &[&str]| {
        row.last().is_some_and(|cell| is_name(cell)) && !row.iter().any(|cell| cell.parse::<f64>().is_ok())
    };
    let header = if table.len() > 1 && is_header(&table[0]) { table.remove(0) } else { Vec::new() };
    let mut matrix = Matrix::default();
    if table.iter().all(|row| row.len() > 1 && is_name(row[0])) {
        matrix.row_names = table.iter_mut().map(|row| row.remove(0).to_owned()).collect();
    }
    for (index, row) in table.iter().enumerate() {
        let read =
            |cell: &&str| whole(cell).ok_or_else(|| MatrixError::NotWhole { row: index + 1, text: excerpt(cell) });
        matrix.rows.push(row.iter().map(read).collect::<Result<_, _>>()?);
        if row.len() != table[0].len() {
            return Err(MatrixError::Ragged { row: index + 1, found: row.len(), first: table[0].len() });
        }
    }
    // The header may start with a corner cell. A shorter one is only a title.
    let names = header.len().checked_sub(matrix.columns()).filter(|&corner| corner <= 1);
    matrix.column_names =
        names.map_or(&[][..], |corner| &header[corner..]).iter().map(|&name| name.to_owned()).collect();
    if matrix.rows.is_empty() { Err(MatrixError::Empty) } else { Ok(matrix) }
}

fn cells(text: &str) -> Vec<Vec<&str>> {
    let is_filled = |text: &&str| !text.trim().is_empty();
    let lines = || text.lines().filter(is_filled);
    // A French spreadsheet puts semicolons between the cells of each line.
    let has_semicolon_cells = lines().count() > 1
        && lines().all(|line| line.contains(';'))
        && !text
            .split([';', '\n'])
            .any(|cell| cell.split([',', ' ']).filter(|word| whole(word).is_some_and(|_| is_filled(word))).count() > 1);
    let rule = if has_semicolon_cells {
        Some(';')
    } else {
        lines().all(|line| line.trim_start_matches('\t').contains('\t') || line.starts_with('\t')).then_some('\t')
    };
    match rule.filter(|_| !text.contains('[')) {
        Some(rule) => {
            let rows = text.lines().filter(|line| line.contains(rule));
            without_margins(rows.map(|line| line.split(rule).map(str::trim).collect()).collect())
        }
        None => text.split(['\n', ';', ']', ')', '}']).map(loose_cells).filter(|row| !row.is_empty()).collect(),
    }
}

/// Drops the empty columns that a selection or a last separator leaves on either side of a ruled table.
fn without_margins(mut rows: Vec<Vec<&str>>) -> Vec<Vec<&str>> {
    let width = |row: &Vec<&str>| row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    let right = rows.iter().map(width).max().unwrap_or(0);
    let left = rows.iter().filter_map(|row| row.iter().position(|cell| !cell.is_empty())).min().unwrap_or(0);
    for row in &mut rows {
        row.truncate(right);
        row.drain(..left.min(row.len()));
    }
    rows
}

fn loose_cells(row: &str) -> Vec<&str> {
    let is_gap = |letter: char| letter.is_whitespace() || matches!(letter, ',' | '[' | '(' | '{' | '|');
    row.split(is_gap).filter(|cell| !cell.is_empty()).collect()
}

fn whole(cell: &str) -> Option<u64> {
    if ["", ".", "·", "-", "–"].contains(&cell) {
        return Some(0);
    }
    cell.strip_suffix(".0").or(cell.strip_suffix('.')).unwrap_or(cell).parse().ok()
}
