//! A list that is one column of a table.

use super::commas::{Commas, is_padded};
use super::wrapping::{has_several_titles, is_missing};
use super::{List, ListError, MOST_VALUES, Origin, excerpt, is_grouped, read_alone};
use crate::language::Language;
use crate::parse::grid::{Grid, Line, NO_DELIMITER, SAMPLE};
use crate::parse::groups::{self, Group};

/// How the rows beneath the data begin.
const SUMMARIES: [&str; 9] = ["total", "totals", "totaux", "sum", "somme", "mean", "average", "moyenne", "sous-total"];

pub struct Columns<'a> {
    grid: Grid<'a>,
    /// The rows above the data.
    skipped: usize,
    /// Whether a header shows that there are several columns.
    pub are_titled: bool,
    /// Whether every row is like `1,52`, with no header to say if that is one number or two.
    pub may_be_decimals: bool,
    /// The columns that may hold the list.
    pub offered: Vec<Heading>,
    /// Whether an empty cell is passed over. Otherwise it is refused, since values may be matched by their places.
    pub skips_gaps: bool,
    /// The only rows to read, if not all.
    pub group: Option<Group>,
    titles: Vec<Option<String>>,
    has_decimal_commas: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    /// From 0.
    pub index: usize,
    pub title: Option<String>,
    /// The column's first value, by which the reader can recognise it.
    pub first: String,
}

impl Heading {
    /// The one that has this title, or this number from 1.
    pub fn find<'a>(offered: &'a [Self], choice: &str) -> Option<&'a Self> {
        let choice = choice.trim().to_lowercase();
        let is_titled = |heading: &&Self| heading.title.as_ref().is_some_and(|title| title.to_lowercase() == choice);
        offered.iter().find(|heading| choice.parse() == Ok(heading.index + 1)).or(offered.iter().find(is_titled))
    }
}

/// Dates and times count too, so that a column of them is never passed over unseen.
pub fn is_figure(cell: &str) -> bool {
    cell.trim_start_matches(['-', '−', '+', '.', ',', '$', '€', '£']).starts_with(|first: char| first.is_ascii_digit())
}

/// Whether a row that begins with this cell sums up the others.
pub fn is_summary(cell: &&str) -> bool {
    let word = cell.split([' ', ':']).next().unwrap_or_default();
    SUMMARIES.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The text cut at its spaces if those part its columns, as in a book's table of random numbers.
fn grid_of(text: &str) -> Grid<'_> {
    let grid = Grid::of(text);
    let top = String::from_iter(text.split_inclusive('\n').take(SAMPLE));
    let rows = Vec::from_iter(top.lines().map(str::trim).filter(|line| is_figure(line)));
    let is_one_number = |word: &str| word.replacen(',', ".", 1).parse::<f64>().is_ok();
    let has_only_decimal_commas = |row: &&str| row.split(' ').all(|word| !word.contains(',') || is_one_number(word));
    let is_spaced = match grid.delimiter {
        NO_DELIMITER => true,
        b',' => !rows.is_empty() && rows.iter().all(has_only_decimal_commas),
        _ => false,
    };
    let is_spaced = is_spaced && rows.iter().all(|row| row.contains(' ') && !row.contains(", "));
    let is_table = || matches!(read_alone(&top, Origin::Form(Language::French)), Err(ListError::Table { .. }));
    if is_spaced && is_table() { Grid::cut_at(b' ', text) } else { grid }
}

/// pandas heads its index with an empty cell, and unnamed columns with 0, 1, 2…
fn has_numbered_titles(lines: &[Line]) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let are_numbered = first.cells.iter().skip(1).zip(0..).all(|(cell, number)| cell.parse() == Ok(number));
    first.cell(0).is_empty() && are_numbered && !rest.is_empty() && rest.iter().all(|line| !line.cell(0).is_empty())
}

impl<'a> Columns<'a> {
    /// `None` if the text is not a table of several columns with numbers in one.
    pub fn of(text: &'a str) -> Option<Self> {
        // One long line would be cut up three times for nothing. A search for one character at a time is the quicker.
        (text.trim().contains('\n') || text.trim().contains('\r')).then_some(())?;
        let grid = grid_of(text);
        let lines = Vec::from_iter(grid.lines().take(SAMPLE));
        let holds_figures = |&column: &usize| {
            let cells = lines.iter().map(|line| line.cell(column)).skip_while(|cell| !is_figure(cell));
            let (figures, words): (Vec<_>, Vec<_>) =
                cells.filter(|cell| !cell.is_empty()).partition(|cell| is_figure(cell));
            !figures.is_empty() && figures.len() >= words.len()
        };
        let width = lines.iter().map(|line| line.cells.len()).max()?.min(SAMPLE);
        let numeric = Vec::from_iter((0..width).filter(holds_figures));

        let is_value = |cell: &str| is_figure(cell) || is_missing(cell);
        let is_word = |cell: &str| !cell.is_empty() && !is_value(cell);
        let has = |line: &Line, kind: &dyn Fn(&str) -> bool| numeric.iter().any(|&column| kind(line.cell(column)));
        let clean = lines.iter().position(|line| has(line, &is_value) && !has(line, &is_word))?;
        let header = lines[..clean].iter().rposition(|line| has(line, &is_word) && !has(line, &is_value));
        let header = header.or(has_numbered_titles(&lines).then_some(0));
        // Beneath the header, a row with a spoilt value is data all the same.
        let skipped =
            header.map_or_else(|| lines.iter().position(|line| has(line, &is_value)), |header| Some(header + 1))?;
        let (header, data) = (header.map(|header| &lines[header]), &lines[skipped..]);

        let is_used = |&column: &usize| header.into_iter().chain(data).any(|line| !line.cell(column).is_empty());
        let mut are_titled = header.is_some_and(|header| header.cells.iter().skip(1).any(|cell| !cell.is_empty()));
        let mut may_be_decimals = false;
        if grid.delimiter == b',' {
            let text_of = |line: &Line| grid.from(line).lines().next().unwrap_or_default();
            let is_pair = |line: &Line| line.cells.len() == 2 && !text_of(line).contains(['.', '"', ' ']);
            let is_one_title = |line: &Line| !line.cell(0).is_empty() && !has_several_titles(text_of(line));
            let has_decimals = data.iter().all(|line| is_pair(line) || line.cells.len() == 1);
            // `U(0,1)` above 0,52 is one column, and so is "Time, in s" above 2,5.
            if has_decimals && lines[..skipped].last().is_some_and(is_one_title) {
                return None;
            }
            let is_spaced = |line: &Line| text_of(line).contains(", ");
            are_titled &= header.is_some_and(|header| {
                !is_spaced(header) || is_spaced(&data[0]) || grid.from(header).contains(['.', '"'])
            });
            (are_titled || data.iter().all(|line| line.cells.len() == data[0].cells.len())).then_some(())?;
            may_be_decimals = header.is_none() && data.iter().all(|line| is_pair(line) && !is_padded(line.cell(1)));
        }
        (0..width).filter(is_used).nth(1)?;

        // Spaces cut a title such as "Service time" in two.
        let header = header.filter(|header| grid.delimiter != b' ' || header.cells.len() == data[0].cells.len());
        let title = |index| header.map(|header| header.cell(index).to_owned()).filter(|title| !title.is_empty());
        let heading = |&index: &usize| Heading {
            index,
            title: title(index),
            first: data.iter().map(|line| excerpt(line.cell(index))).find(|cell| !cell.is_empty()).unwrap_or_default(),
        };
        let has_decimal_commas = data.iter().any(|line| has(line, &|cell| cell.contains(',')));
        let (offered, titles) = (numeric.iter().map(heading).collect(), (0..width).map(title).collect());
        let (skips_gaps, group) = (false, None);
        Some(Self {
            grid,
            skipped,
            are_titled,
            may_be_decimals,
            offered,
            skips_gaps,
            group,
            titles,
            has_decimal_commas,
        })
    }

    /// The groups that labels make among the first so many `rows`.
    pub fn groups(&self, rows: usize) -> Vec<Group> {
        groups::find(self.grid.lines().skip(self.skipped).take(rows), &self.titles, false)
    }

    /// The list, if there is no doubt about its column.
    pub fn only(&self, origin: Origin) -> Result<List, ListError> {
        match &self.offered[..] {
            [heading] => self.read(heading, origin),
            _ => Err(ListError::Columns(self.offered.clone())),
        }
    }

    pub fn read(&self, heading: &Heading, origin: Origin) -> Result<List, ListError> {
        let values = self.read_rows(std::slice::from_ref(heading), origin)?;
        Ok(List { values, header: heading.title.as_deref().map(excerpt) })
    }

    /// The values of these columns, row by row.
    pub fn read_rows(&self, headings: &[Heading], origin: Origin) -> Result<Vec<f64>, ListError> {
        let (mut words, mut starts, mut gap) = (Vec::new(), Vec::new(), None);
        let is_wanted = |line: &Line| self.group.as_ref().is_none_or(|group| group.holds(line));
        for line in self.grid.lines().skip(self.skipped).filter(is_wanted) {
            for cell in headings.iter().map(|heading| line.cell(heading.index)) {
                if cell.is_empty() {
                    // Columns may end at different rows, and a remark may stand alone on one.
                    gap = gap.or((!self.skips_gaps && line.filled().any(is_figure)).then_some(line.start));
                } else if let Some(label) = line.filled().next().filter(is_summary) {
                    return Err(ListError::Summary { line: self.grid.number_of(&line), label: excerpt(label) });
                } else if let Some(gap) = gap {
                    return Err(ListError::Gap { line: self.grid.number_at(gap) });
                } else if words.len() == MOST_VALUES {
                    return Err(ListError::TooLong);
                } else {
                    let is_spaced = is_grouped(cell, char::is_whitespace);
                    words.push(if is_spaced { cell.replace(char::is_whitespace, "") } else { cell.to_owned() });
                    starts.push(line.start);
                }
            }
        }
        let words = Vec::from_iter(words.iter().map(String::as_str));
        let commas = Commas::of_cells(&words, self.grid.delimiter, self.has_decimal_commas, origin)?;
        let read = |(word, start): (&&str, usize)| {
            commas.read(word).map_err(|error| error.on_line(|| self.grid.number_at(start)))
        };
        words.iter().zip(starts).map(read).collect()
    }
}
