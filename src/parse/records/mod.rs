//! A table that is more than a list: a log of clock times, or values beside their frequencies or their labels.

mod stamp;
mod tables;
#[cfg(test)]
mod tests;
mod timeline;

pub use stamp::{DAY, HOUR, SECOND};
use stamp::{Date, Stamp, day_number, read_stamp};
pub use tables::{frequency_table, labelled_table};
pub use timeline::Timeline;
use timeline::{ORDERED, has_twelve_hours, share_rising};

use echeancier_core::sorting::sorted_by_key;

use super::grid::{Grid, Line, MOST_BYTES, NO_DELIMITER, SAMPLE};
use super::groups::{self, Group};
use super::list::{excerpt, is_figure};
use super::{Columns, Heading, ListError, MOST_VALUES, Origin};

/// What can be taken from a log. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Series {
    /// From each stamp of a column to the next.
    Interarrivals(usize),
    /// In each row, the first of these columns less the second.
    Difference(usize, usize),
    /// A column of durations such as `2:35`.
    Durations(usize),
    Numbers(usize),
}

#[derive(Debug, PartialEq)]
pub enum LogError {
    NotATime {
        line: usize,
        text: String,
    },
    /// No order of day and month makes every date exist.
    MixedDates,
    TooFew,
    List(ListError),
}

/// A table, a column or a row with clock times in it.
pub struct Log<'a> {
    text: &'a str,
    grid: Grid<'a>,
    /// The rows above the data.
    skipped: usize,
    /// Whether the times stand side by side on one line.
    is_one_row: bool,
    /// The column that holds dates without times.
    dates: Option<usize>,
    pub headings: Vec<Heading>,
    /// The likeliest first.
    pub offered: Vec<Series>,
    /// The only rows to read, if not all.
    pub group: Option<Group>,
}

/// The rows that have a time in every column asked for.
pub struct Times<const N: usize> {
    columns: [Vec<i64>; N],
    /// Where each row starts in the text.
    starts: Vec<usize>,
    /// Whether each row is in the log's group. The others are read too, since they help to tell the dates and the nights.
    are_wanted: Vec<bool>,
    are_dated: bool,
    /// Whether they are all written as `2:35`.
    pub have_two_parts: bool,
    /// The starts of the rows that had an empty cell.
    pub left_out: Vec<usize>,
}

impl Times<1> {
    pub fn wanted(&self) -> impl Iterator<Item = i64> {
        self.columns[0].iter().zip(&self.are_wanted).filter(|(_, is_wanted)| **is_wanted).map(|(time, _)| *time)
    }

    pub fn timeline(&self) -> Timeline {
        Timeline::of(self.columns[0].clone(), self.are_wanted.clone(), self.are_dated)
    }
}

#[derive(Debug, PartialEq)]
pub struct Differences {
    pub durations: Vec<i64>,
    /// The starts of the rows that had an empty cell, and of those that end before they begin.
    pub left_out: Vec<usize>,
    pub backwards: Vec<usize>,
}

fn has_clock(cell: &str) -> bool {
    read_stamp(cell).is_some_and(|stamp| stamp.clock.is_some())
}

/// Cuts cells at their spaces, where those part whole times.
fn spread(line: Line) -> Line {
    let words_of = |cell: &String| match cell.split_whitespace() {
        words
            if cell.contains(' ')
                && !has_clock(cell)
                && words.clone().any(has_clock)
                && words.clone().all(is_figure) =>
        {
            words.map(str::to_owned).collect()
        }
        _ => vec![cell.clone()],
    };
    Line { cells: line.cells.iter().flat_map(words_of).collect(), ..line }
}

impl<'a> Log<'a> {
    /// `None` if no column is mostly clock times.
    pub fn of(text: &'a str) -> Option<Self> {
        // A list of a million plain numbers is not cut up for nothing.
        let top = &text.as_bytes()[..text.len().min(10_000)];
        let may_be_clock = |pair: &[u8]| pair[0].is_ascii_digit() && b":hHm".contains(&pair[1]) || pair == b" h";
        (text.len() <= MOST_BYTES && top.windows(2).any(may_be_clock)).then_some(())?;

        let grid = Grid::of(text);
        let lines = Vec::from_iter(grid.lines().take(SAMPLE).map(spread));
        let first = lines.iter().position(|line| line.filled().any(has_clock))?;
        let timed = lines[first].cells.iter().position(|cell| has_clock(cell))?;
        // A mistyped time at the top is data, not a title.
        let skipped = lines[..first].iter().rposition(|line| !is_figure(line.cell(timed))).map_or(0, |above| above + 1);
        let is_one_row = lines.len() == skipped + 1;
        let (dates, headings, offered, group) = Default::default();
        let mut log = Self { text, grid, skipped, is_one_row, dates, headings, offered, group };

        let rows = Vec::from_iter(log.rows().take(SAMPLE));
        let header = skipped.checked_sub(1).map(|above| &lines[above]);
        let heading = |index: usize| Heading {
            index,
            title: header.map(|header| excerpt(header.cell(index))).filter(|title| !title.is_empty()),
            first: rows.iter().map(|row| excerpt(row.cell(index))).find(|cell| !cell.is_empty()).unwrap_or_default(),
        };
        log.headings = (0..rows.iter().map(|row| row.cells.len()).max()?.min(SAMPLE)).map(heading).collect();
        log.survey(&rows);
        log.offered.iter().any(|series| !matches!(series, Series::Numbers(_))).then_some(log)
    }

    /// How many rows of data it has.
    pub fn size(&self) -> usize {
        let lines = self.text.split(['\n', '\r']).filter(|line| line.contains(char::is_alphanumeric));
        // Counting the lines is much quicker than cutting them into cells.
        if self.is_one_row { self.rows().count() } else { lines.count().saturating_sub(self.skipped) }
    }

    pub fn groups(&self) -> Vec<Group> {
        groups::find(self.rows(), &Vec::from_iter(self.headings.iter().map(|heading| heading.title.clone())), true)
    }

    fn is_wanted(&self, row: &Line) -> bool {
        self.group.as_ref().is_none_or(|group| group.holds(row))
    }

    fn rows(&self) -> Box<dyn Iterator<Item = Line> + 'a> {
        let is_uncut = self.is_one_row || self.grid.delimiter == NO_DELIMITER;
        let lines = self.grid.lines().skip(self.skipped).map(move |line| if is_uncut { spread(line) } else { line });
        let column = |Line { cells, start }| cells.into_iter().map(move |cell| Line { cells: vec![cell], start });
        if self.is_one_row { Box::new(lines.flat_map(column)) } else { Box::new(lines) }
    }

    /// Finds the dates and the series in the first `rows`.
    fn survey(&mut self, rows: &[Line]) {
        let cells = |column: usize| rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
        let mostly = |is_so: fn(&str) -> bool| {
            let columns = 0..self.headings.len();
            Vec::from_iter(columns.filter(|&at| 2 * cells(at).filter(|cell| is_so(cell)).count() > cells(at).count()))
        };
        let clocks = mostly(has_clock);
        let dates = mostly(|cell| read_stamp(cell).is_some_and(|stamp| stamp.clock.is_none())).first().copied();
        let stamps = |column| Vec::from_iter(cells(column).filter_map(read_stamp));
        let times = |column| Vec::from_iter(stamps(column).iter().filter_map(|stamp| Some(stamp.clock?.time)));
        let tells_the_time = |&column: &usize| {
            let is_late =
                |stamp: &Stamp| stamp.clock.is_some_and(|clock| !clock.has_two_parts && clock.time >= 5 * HOUR);
            let rising = share_rising(&times(column));
            rising.max(1.0 - rising) >= ORDERED
                || stamps(column).iter().all(|stamp| stamp.date.is_some() || is_late(stamp))
        };
        // With several servers the ends are in no order, but each follows its arrival.
        let first = clocks.iter().copied().find(tells_the_time);
        let delays = |column: usize| {
            let time = |row: &Line, column| Some(read_stamp(row.cell(column))?.clock?.time);
            Vec::from_iter(rows.iter().filter_map(|row| Some(time(row, column)? - time(row, first?)?)))
        };
        let follows_the_first = |&column: &usize| {
            let delays = delays(column);
            10 * delays.iter().filter(|delay| (-HOUR..6 * HOUR).contains(delay)).count() > 9 * delays.len()
        };
        let (moments, lengths): (Vec<usize>, Vec<usize>) =
            clocks.iter().partition(|column| tells_the_time(column) || follows_the_first(column));
        // The arrival comes before the start and the end, wherever its column stands.
        let lateness = |&column: &usize| {
            let within_half_a_day = |delay: &i64| (delay + DAY / 2).rem_euclid(DAY) - DAY / 2;
            delays(column).iter().map(|delay| within_half_a_day(delay).clamp(-HOUR, HOUR)).sum::<i64>()
        };
        let moments = sorted_by_key(moments, lateness);
        let counts_rows = |&column: &usize| cells(column).zip(1..).all(|(cell, number)| cell.parse() == Ok(number));
        let numbers = mostly(|cell| is_figure(cell) && read_stamp(cell).is_none());

        // The end less the start is the service time, which is more often wanted than a wait.
        let pairs = (1..moments.len()).flat_map(|apart| moments.windows(apart + 1).rev());
        let is_undated = |column: &&usize| stamps(**column).iter().all(|stamp| stamp.date.is_none());
        self.offered = (moments.iter().take(1).map(|&column| Series::Interarrivals(column)))
            .chain(pairs.map(|columns| Series::Difference(columns[columns.len() - 1], columns[0])))
            .chain(lengths.iter().map(|&column| Series::Durations(column)))
            .chain(numbers.into_iter().filter(|column| !counts_rows(column)).map(Series::Numbers))
            .chain(moments.iter().skip(1).chain(&lengths).map(|&column| Series::Interarrivals(column)))
            .chain(moments.iter().filter(is_undated).map(|&column| Series::Durations(column)))
            .collect();
        self.dates = dates;
    }

    /// The times of these `columns`. Their dates count only `with_dates`.
    pub fn times<const N: usize>(&self, columns: [usize; N], with_dates: bool) -> Result<Times<N>, LogError> {
        let mut times = Times {
            columns: columns.map(|_| Vec::new()),
            starts: Vec::new(),
            are_wanted: Vec::new(),
            are_dated: false,
            have_two_parts: true,
            left_out: Vec::new(),
        };
        let (mut dates, mut date) = (Vec::new(), None);
        for row in self.rows() {
            let refusal =
                |column| LogError::NotATime { line: self.grid.number_of(&row), text: excerpt(row.cell(column)) };
            // A date may be written only on the first row of its day.
            if let Some(column) = self.dates.filter(|&column| !row.cell(column).is_empty()) {
                date = Some(read_stamp(row.cell(column)).and_then(|stamp| stamp.date).ok_or_else(|| refusal(column))?);
            }
            if columns.iter().any(|&column| row.cell(column).is_empty()) {
                times.left_out.extend((self.is_wanted(&row) && row.filled().any(has_clock)).then_some(row.start));
                continue;
            } else if times.starts.len() > MOST_VALUES {
                return Err(LogError::List(ListError::TooLong));
            }
            for (place, &column) in columns.iter().enumerate() {
                let stamp = read_stamp(row.cell(column)).ok_or_else(|| refusal(column))?;
                // Spreadsheets write midnight as the date alone.
                let time = stamp.clock.map_or(0, |clock| clock.time);
                date = stamp.date.or(date);
                times.have_two_parts &= stamp.date.is_none() && stamp.clock.is_some_and(|clock| clock.has_two_parts);
                times.columns[place].push(time);
                dates.extend(date.filter(|_| with_dates));
            }
            times.starts.push(row.start);
            times.are_wanted.push(self.is_wanted(&row));
        }
        if times.are_wanted.iter().filter(|&&is_wanted| is_wanted).count() < 2 {
            return Err(LogError::TooFew);
        } else if with_dates && times.columns.iter().any(|column| has_twelve_hours(column)) {
            let afternoon = times.columns.iter_mut().flatten().filter(|time| **time < 7 * HOUR);
            afternoon.for_each(|time| *time += 12 * HOUR);
        }
        times.are_dated = dates.len() == N * times.starts.len();
        if times.are_dated {
            for (place, day) in day_numbers(&dates)?.into_iter().enumerate() {
                times.columns[place % N][place / N] += day * DAY;
            }
        }
        Ok(times)
    }

    /// Each row's `later` time less its `earlier` one.
    pub fn differences(&self, later: usize, earlier: usize) -> Result<Differences, LogError> {
        let Times { columns: [earlier, later], starts, are_wanted, left_out, are_dated, .. } =
            self.times([earlier, later], true)?;
        let mut differences = Differences { durations: Vec::new(), left_out, backwards: Vec::new() };
        for row in (0..starts.len()).filter(|&row| are_wanted[row]) {
            match later[row] - earlier[row] {
                span @ 0.. => differences.durations.push(span),
                // The row has passed midnight, and has at most one date.
                span if (-DAY..-DAY / 2).contains(&span) && (!are_dated || self.dates.is_some()) => {
                    differences.durations.push(span + DAY)
                }
                _ => differences.backwards.push(starts[row]),
            }
        }
        Ok(differences)
    }

    /// That of the row which has this `start`.
    pub fn line_number(&self, start: usize) -> usize {
        self.grid.number_at(start)
    }

    /// The numbers of a column, and the starts of the rows in which it is empty.
    pub fn numbers(&self, column: usize) -> Result<(Vec<f64>, Vec<usize>), LogError> {
        let mut columns = Columns::of(self.text).ok_or(LogError::List(ListError::NoNumber))?;
        (columns.skips_gaps, columns.group) = (true, self.group.clone());
        let numbers = columns.read(&self.headings[column], Origin::Address).map_err(LogError::List)?.values;
        let empty = self.rows().filter(|row| row.cell(column).is_empty() && row.filled().any(has_clock));
        Ok((numbers, empty.filter(|row| self.is_wanted(row)).map(|row| row.start).collect()))
    }
}

/// If 03/04 can be read both ways, the way that keeps the dates closer together wins.
fn day_numbers(dates: &[Date]) -> Result<Vec<i64>, LogError> {
    let read = |month_first| dates.iter().map(|&date| day_number(date, month_first)).collect::<Option<Vec<i64>>>();
    let span = |days: &Vec<i64>| days.iter().max().zip(days.iter().min()).map(|(last, first)| last - first);
    [false, true].into_iter().filter_map(read).min_by_key(span).ok_or(LogError::MixedDates)
}
