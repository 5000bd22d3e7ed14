//! The rows of a table that share a label, such as "repair" under "Type".

use super::Heading;
use super::grid::{Line, SAMPLE};
use super::list::{excerpt, is_figure};

/// A column with more labels holds names or remarks.
const MOST_LABELS: usize = 12;

/// A column of digits with more values holds counts.
const MOST_CODES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub column: Heading,
    /// As it is first written. It may be empty.
    pub label: String,
    pub size: usize,
}

impl Group {
    pub fn holds(&self, row: &Line) -> bool {
        self.is_named(row.cell(self.column.index))
    }

    /// Capitals and a final full stop make no difference.
    pub fn is_named(&self, label: &str) -> bool {
        let lower = |text| str::trim_end_matches(text, '.').chars().flat_map(char::to_lowercase);
        label == self.label || lower(label).eq(lower(&self.label))
    }
}

/// The groups of each column of labels, in the order met. With `takes_codes`, a digit may be a label too.
pub fn find(rows: impl Iterator<Item = Line>, titles: &[Option<String>], takes_codes: bool) -> Vec<Group> {
    let mut rows = rows.filter(|row| row.filled().any(is_figure)).peekable();
    let width = rows.peek().map_or(0, |row| row.cells.len()).max(titles.len()).min(SAMPLE);
    let mut columns = Vec::from_iter((0..width).map(|index| (index, Vec::<Group>::new())));
    while !columns.is_empty()
        && let Some(row) = rows.next()
    {
        columns.retain_mut(|&mut (index, ref mut groups)| {
            if let Some(group) = groups.iter_mut().find(|group| group.holds(&row)) {
                group.size += 1;
                return true;
            }
            let label = row.cell(index).to_owned();
            let most = match is_figure(&label) && !label.contains(char::is_alphabetic) {
                true if takes_codes && label.len() == 1 => MOST_CODES,
                true => 0,
                false => MOST_LABELS,
            };
            let column = Heading { index, title: titles.get(index).cloned().flatten(), first: excerpt(&label) };
            groups.push(Group { column, label, size: 1 });
            groups.len() <= most
        });
    }
    // In a short table, any column has few labels.
    let parts_the_rows = |groups: &Vec<Group>| {
        groups.len() > 1 && groups.iter().map(|group| group.size).sum::<usize>() >= 3 * groups.len()
    };
    columns.into_iter().map(|(_, groups)| groups).filter(parts_the_rows).flatten().collect()
}
