//! Arrival times by the time of day, from which rates are estimated.

use std::rc::Rc;

use super::fields::{MEANING, Meaning, UNIT};
use super::{data, records};
use crate::lab::Inputs;
use crate::page::chart::round_step;
use crate::parse::records::{DAY, Log, SECOND, Series};
use crate::settings::Problem;
use crate::stats::fitting::Sample;
use crate::stats::fitting::rates::{self, Period};

pub struct Arrivals {
    /// Those of all days, on one clock.
    pub times: Sample,
    pub days: usize,
    /// For arrivals round the clock, the part of each day that was watched.
    spans: Option<Vec<(f64, f64)>>,
    /// The seconds in a unit of time, if these are clock times.
    pub unit: Option<f64>,
}

impl Arrivals {
    /// `None` if the data have no arrival times, or all at one instant.
    pub fn read(inputs: &Inputs<'_>) -> Result<Rc<Option<Self>>, Problem> {
        inputs.memo("arrivals", |inputs| {
            let arrivals = match records::log(inputs)? {
                Some(log) => Self::of_log(&log, inputs)?,
                None if data::read(inputs)?.are_interarrivals && inputs.choice(MEANING) == Meaning::ArrivalTimes => {
                    Some(Self { times: Sample::of(records::list(inputs)?.to_vec()), days: 1, spans: None, unit: None })
                }
                None => None,
            };
            Ok(arrivals.filter(|arrivals| arrivals.times.values.len() > 1))
        })
    }

    fn of_log(log: &Log<'_>, inputs: &Inputs<'_>) -> Result<Option<Self>, Problem> {
        let stamped = |series| if let Series::Interarrivals(column) = series { Some(column) } else { None };
        let Some(column) = stamped(records::chosen(log, inputs)).or(stamped(log.offered[0])) else { return Ok(None) };
        let stamps = log.times([column], true).map_err(|error| records::explain(error, inputs.locale))?;
        let (days, unit) = (stamps.timeline().days, inputs.choice(UNIT));
        let in_units = |time: i64| time as f64 / SECOND as f64 / unit;
        let (first, last) = days[0].first().copied().zip(days[0].last().copied()).unwrap_or_default();
        if days.len() > 1 || last - first <= DAY {
            let times = Sample::of(days.iter().flatten().copied().map(in_units).collect());
            return Ok(Some(Self { times, days: days.len(), spans: None, unit: Some(unit) }));
        }
        let span = |day: i64| (in_units((first - day * DAY).max(0)), in_units((last - day * DAY).min(DAY)));
        let spans = Vec::from_iter((0..=last / DAY).map(span));
        let times = Sample::of(days[0].iter().map(|time| in_units(time % DAY)).collect());
        Ok(Some(Self { times, days: spans.len(), spans: Some(spans), unit: Some(unit) }))
    }

    pub fn range(&self) -> f64 {
        self.spans.as_ref().zip(self.unit).map_or(self.times.most() - self.times.least(), |(_, unit)| 86_400.0 / unit)
    }

    /// Round lengths that give from 2 to 100 periods or so.
    pub fn lengths(&self) -> Vec<f64> {
        const MINUTES: [f64; 11] = [1.0, 2.0, 5.0, 10.0, 15.0, 20.0, 30.0, 60.0, 120.0, 240.0, 480.0];
        let range = self.range();
        let mut lengths = match self.unit.filter(|unit| range * unit >= 600.0) {
            Some(unit) => Vec::from(MINUTES.map(|minutes| minutes * 60.0 / unit)),
            None => Vec::from([100.0, 50.0, 25.0, 12.0, 6.0].map(|periods| round_step(range / periods))),
        };
        lengths.dedup();
        lengths.retain(|length| (1.5..=100.0).contains(&(range / length)));
        lengths
    }

    /// The shortest length that gives at most 16 periods, with 25 arrivals in each on average.
    pub fn usual_length(&self) -> f64 {
        let (lengths, most_periods) = (self.lengths(), (self.times.size / 25.0).min(16.0));
        let suitable = lengths.iter().find(|&&length| self.range() / length <= most_periods);
        suitable.or(lengths.last()).copied().unwrap_or(self.range())
    }

    pub fn periods(&self, length: f64) -> Vec<Period> {
        let spans = self.spans.clone().unwrap_or_else(|| vec![rates::watched(&self.times, length); self.days]);
        rates::periods(&self.times, &spans, length)
    }
}
