//! The tables that the data field keeps as typed: how they are described, and which series is taken from them.

use std::rc::Rc;

use super::data::Data;
use super::fields::{DATA, SERIES};
use super::groups;
use crate::lab::Inputs;
use crate::language::{Locale, say};
use crate::page::block::Control;
use crate::parse::records::{Log, LogError, Series, frequency_table, labelled_table};
use crate::parse::{Columns, Heading, Origin, explain};
use crate::settings::Problem;

/// What the form says beneath such a table.
pub fn describe(text: &str, locale: &Locale) -> Option<String> {
    if let Some(log) = Log::of(text) {
        return Some(say!(locale, "echo-log", count = log.size()));
    }
    let Some((_, headings)) = frequency_table(text) else {
        return labelled_table(text).map(|_| say!(locale, "echo-labelled"));
    };
    let [values, frequencies] = headings.map(|heading| explain::column_name(&heading, locale));
    Some(say!(locale, "echo-frequencies", values = values, frequencies = frequencies))
}

/// The data, if they are a log, with only the rows that are asked for.
pub fn log<'a>(inputs: &'a Inputs<'_>) -> Result<Option<Log<'a>>, Problem> {
    let Some(mut log) = Log::of(inputs.untrimmed(DATA)) else { return Ok(None) };
    log.group = groups::chosen(inputs)?;
    Ok(Some(log))
}

/// The data, if they are a list or one column of a table with labels.
pub fn list(inputs: &Inputs<'_>) -> Result<Rc<[f64]>, Problem> {
    let Some(mut columns) = labelled_table(inputs.untrimmed(DATA)) else { return inputs.read(DATA) };
    (columns.group, columns.skips_gaps) = (groups::chosen(inputs)?, true);
    let list = columns.read(chosen_column(&columns, inputs), Origin::Address);
    list.map(|list| list.values.into()).map_err(|error| explain(LogError::List(error), inputs.locale))
}

/// The one that the address names, or else the last, since the first often numbers the rows.
fn chosen_column<'a>(columns: &'a Columns<'_>, inputs: &Inputs<'_>) -> &'a Heading {
    let is_named = |heading: &&Heading| key_of(Series::Numbers(heading.index)) == inputs.text(SERIES);
    columns.offered.iter().find(is_named).unwrap_or(&columns.offered[columns.offered.len() - 1])
}

/// How the address writes it. Columns count from 1 there.
pub fn key_of(series: Series) -> String {
    match series {
        Series::Interarrivals(column) => format!("gaps-{}", column + 1),
        Series::Difference(later, earlier) => format!("{}-{}", later + 1, earlier + 1),
        Series::Durations(column) | Series::Numbers(column) => format!("values-{}", column + 1),
    }
}

pub fn name_of(series: Series, log: &Log<'_>, locale: &Locale) -> String {
    let name = |column: usize| explain::column_name(&log.headings[column], locale);
    match series {
        Series::Interarrivals(column) => say!(locale, "series-interarrivals", column = name(column)),
        Series::Difference(later, earlier) => format!("{} − {}", name(later), name(earlier)),
        Series::Durations(column) => say!(locale, "series-durations", column = name(column)),
        Series::Numbers(column) => name(column),
    }
}

/// The series that the address names, or else the likeliest. A name may be left from other data.
pub fn chosen(log: &Log<'_>, inputs: &Inputs<'_>) -> Series {
    log.offered.iter().copied().find(|&series| key_of(series) == inputs.text(SERIES)).unwrap_or(log.offered[0])
}

pub fn series_control(data: &Data, inputs: &Inputs<'_>) -> Option<Control> {
    let (text, locale) = (inputs.untrimmed(DATA), inputs.locale);
    let (options, series) = if let Some((series, log)) = data.series.and_then(|series| Some((series, Log::of(text)?))) {
        (log.offered.iter().map(|&series| (key_of(series), name_of(series, &log, locale))).collect(), series)
    } else {
        let columns = labelled_table(text)?;
        let option =
            |heading: &Heading| (key_of(Series::Numbers(heading.index)), explain::column_name(heading, locale));
        (columns.offered.iter().map(option).collect(), Series::Numbers(chosen_column(&columns, inputs).index))
    };
    Some(Control::Select { key: SERIES.key, label: say!(inputs, "field-series"), options, value: key_of(series) })
}

pub fn explain(error: LogError, locale: &Locale) -> Problem {
    let message = match error {
        LogError::NotATime { line, text } => say!(locale, "log-not-a-time", line = line, text = text),
        LogError::MixedDates => say!(locale, "log-mixed-dates"),
        LogError::TooFew => say!(locale, "log-too-few"),
        LogError::List(error) => explain::list(error, locale),
    };
    Problem::new(DATA.key, message)
}
