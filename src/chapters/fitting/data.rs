//! The observations: a list, a table of frequencies, or a series taken from a log of clock times.

use std::rc::Rc;

use echeancier_core::Replication;

use super::fields::{DATA, FREQUENCIES, MEANING, Meaning, SERIES, UNIT};
use super::records;
use crate::lab::Inputs;
use crate::language::numbers::{names, round_to};
use crate::language::say;
use crate::parse::records::{Differences, Log, LogError, SECOND, Series, frequency_table};
use crate::parse::values::LATEST;
use crate::parse::{MOST_VALUES, Origin, explain};
use crate::settings::{Form, Problem};
use crate::stats::fitting::checks::Checks;
use crate::stats::fitting::{Sample, grain};

/// The most observations that are resampled, or drawn one by one.
pub const MOST_IN_EXCERPT: usize = 2000;

pub struct Data {
    /// In the order of observation, if that is known.
    pub values: Vec<f64>,
    pub sample: Rc<Sample>,
    /// The sample, or a random part of a large one.
    pub excerpt: Rc<Sample>,
    /// The step to which the values were rounded, or 0.
    pub grain: f64,
    /// `None` if the values are too few, all equal, or sorted.
    pub checks: Option<Checks>,
    /// What was taken from a log.
    pub series: Option<Series>,
    pub are_interarrivals: bool,
    /// Whether the values are differences of clock times, and so no counts.
    pub are_timed: bool,
    /// How the log was read.
    pub remark: Option<String>,
    pub warnings: Vec<Problem>,
}

impl Data {
    fn of(values: Vec<f64>, grain: f64) -> Self {
        let sample = Rc::new(Sample::of(values.clone()));
        let excerpt =
            if values.len() > MOST_IN_EXCERPT { Rc::new(random_part(values.clone())) } else { sample.clone() };
        Self {
            checks: Checks::of(&values).ok().filter(|_| !is_sorted(&values)),
            values,
            sample,
            excerpt,
            grain,
            series: None,
            are_interarrivals: false,
            are_timed: false,
            remark: None,
            warnings: Vec::new(),
        }
    }

    pub fn is_sorted(&self) -> bool {
        is_sorted(&self.values)
    }
}

fn is_sorted(values: &[f64]) -> bool {
    values.is_sorted() || values.iter().rev().is_sorted()
}

/// The start of a shuffle. Every k-th value of a sorted list would fit better than any real sample.
fn random_part(mut values: Vec<f64>) -> Sample {
    let mut stream = Replication::new(0, 0).stream(0);
    for place in 0..MOST_IN_EXCERPT {
        let other = place + (stream.uniform() * (values.len() - place) as f64) as usize;
        values.swap(place, other);
    }
    values.truncate(MOST_IN_EXCERPT);
    Sample::of(values)
}

pub fn form(inputs: &Inputs<'_>) -> Form {
    let text = inputs.untrimmed(DATA);
    let is_log = Log::of(text).is_some();
    let is_table = is_log || frequency_table(text).is_some();
    // Distinct values in order may be the first column of a table of frequencies.
    let may_have_frequencies = read(inputs).is_ok_and(|data| {
        data.is_sorted() && !data.sample.has_ties() && data.values.len() <= 100 && !data.are_interarrivals
    });
    let mut form = Form::default();
    form.hide_if(!is_log, UNIT.key);
    form.hide_if(is_log, MEANING.key);
    form.hide_if(is_table || !(may_have_frequencies || inputs.is_set(FREQUENCIES)), FREQUENCIES.key);
    form
}

pub fn read(inputs: &Inputs<'_>) -> Result<Rc<Data>, Problem> {
    inputs.memo("observations", |inputs| {
        if let Some(log) = records::log(inputs)? {
            return from_log(&log, inputs);
        }
        let Some((columns, headings)) = frequency_table(inputs.untrimmed(DATA)) else { return from_list(inputs) };
        let refusal = |error| Problem::new(DATA.key, explain::list(error, inputs.locale));
        let [values, frequencies] = headings.map(|heading| columns.read(&heading, Origin::Address).map_err(refusal));
        from_numbers(repeated(&values?.values, &frequencies?.values, DATA.key, inputs)?, inputs)
    })
}

fn from_list(inputs: &Inputs<'_>) -> Result<Data, Problem> {
    let values = records::list(inputs)?;
    if let Some(frequencies) = inputs.optional(FREQUENCIES)? {
        return from_numbers(repeated(&values, &frequencies, FREQUENCIES.key, inputs)?, inputs);
    } else if inputs.choice(MEANING) != Meaning::ArrivalTimes {
        return from_numbers(values.to_vec(), inputs);
    }
    let times = values;
    if let Some(place) = times.windows(2).position(|pair| pair[1] < pair[0]) {
        let message = say!(inputs, "times-order", place = place + 2, time = times[place + 1], before = times[place]);
        return Err(Problem::new(DATA.key, message));
    } else if times.len() < 2 {
        return Err(Problem::new(DATA.key, say!(inputs, "log-too-few")));
    }
    // 0.3 − 0.1 and 0.2 − 0 must be a tie.
    let step = grain(&times);
    let clean = |gap: f64| if step > 0.0 { round_to((gap / step).round() * step, 14) } else { gap };
    let data = from_numbers(times.windows(2).map(|pair| clean(pair[1] - pair[0])).collect(), inputs)?;
    Ok(Data { are_interarrivals: true, are_timed: true, ..data })
}

fn from_numbers(values: Vec<f64>, inputs: &Inputs<'_>) -> Result<Data, Problem> {
    if let Some(place) = values.iter().position(|value| *value != 0.0 && !(1e-100..=LATEST).contains(&value.abs())) {
        return Err(Problem::new(DATA.key, say!(inputs, "data-range", place = place + 1, value = values[place])));
    }
    let grain = grain(&values);
    Ok(Data::of(values, grain))
}

/// Each of the `values`, as many times as its frequency. A refusal is put beside this `key`.
fn repeated(values: &[f64], frequencies: &[f64], key: &str, inputs: &Inputs<'_>) -> Result<Vec<f64>, Problem> {
    let message = match frequencies.iter().find(|count| count.fract() != 0.0 || **count < 0.0) {
        _ if values.len() != frequencies.len() => {
            say!(inputs, "frequencies-count", values = values.len(), frequencies = frequencies.len())
        }
        Some(&count) => say!(inputs, "frequencies-whole", value = count),
        None if !(1.0..=MOST_VALUES as f64).contains(&frequencies.iter().sum()) => {
            say!(inputs, "frequencies-total", most = MOST_VALUES)
        }
        None => {
            // Sorted, they cannot pass for a series in time.
            let rows = values.iter().zip(frequencies);
            let mut all = Vec::from_iter(rows.flat_map(|(&value, &count)| std::iter::repeat_n(value, count as usize)));
            all.sort_unstable_by(f64::total_cmp);
            return Ok(all);
        }
    };
    Err(Problem::new(key, message))
}

fn from_log(log: &Log<'_>, inputs: &Inputs<'_>) -> Result<Data, Problem> {
    let (series, unit) = (records::chosen(log, inputs), inputs.choice(UNIT));
    let refusal = |error| records::explain(error, inputs.locale);
    let timed = |durations: Vec<i64>| {
        let seconds = Vec::from_iter(durations.into_iter().map(|duration| duration as f64 / SECOND as f64));
        if seconds.is_empty() {
            return Err(refusal(LogError::TooFew));
        }
        Ok(Data {
            are_timed: true,
            ..Data::of(seconds.iter().map(|seconds| seconds / unit).collect(), grain(&seconds) / unit)
        })
    };
    let about_rows = |id: &str, starts: &[usize]| {
        let lines = names(starts, 5, |&start| log.line_number(start).to_string());
        (!starts.is_empty()).then(|| say!(inputs, id, count = starts.len(), lines = lines))
    };
    let (data, left_out, warning) = match series {
        Series::Numbers(column) => {
            let (numbers, left_out) = log.numbers(column).map_err(refusal)?;
            (from_numbers(numbers, inputs)?, left_out, None)
        }
        Series::Difference(later, earlier) => {
            let Differences { durations, left_out, backwards } = log.differences(later, earlier).map_err(refusal)?;
            (timed(durations)?, left_out, about_rows("log-backwards", &backwards))
        }
        Series::Durations(column) => {
            let times = log.times([column], false).map_err(refusal)?;
            let remark = times.have_two_parts.then(|| say!(inputs, "log-minutes-and-seconds"));
            let divisor = if times.have_two_parts { 60 } else { 1 };
            (Data { remark, ..timed(times.wanted().map(|time| time / divisor).collect())? }, times.left_out, None)
        }
        Series::Interarrivals(column) => {
            let times = log.times([column], true).map_err(refusal)?;
            let timeline = times.timeline();
            let remark = (timeline.days.len() > 1).then(|| say!(inputs, "log-days", days = timeline.days.len()));
            let data = Data { remark, are_interarrivals: true, ..timed(timeline.interarrival_times().collect())? };
            (data, times.left_out, timeline.was_disordered.then(|| say!(inputs, "log-disordered")))
        }
    };
    let asked = Some(inputs.text(SERIES)).filter(|&asked| !asked.is_empty() && asked != records::key_of(series));
    let unknown = asked.map(|asked| {
        say!(inputs, "series-unknown", asked = asked, series = records::name_of(series, log, inputs.locale))
    });
    let warnings = Vec::from_iter([unknown, warning, about_rows("log-left-out", &left_out)].into_iter().flatten());
    let warnings = Vec::from_iter((!warnings.is_empty()).then(|| Problem::new(DATA.key, warnings.join(" "))));
    Ok(Data { series: Some(series), warnings, ..data })
}
