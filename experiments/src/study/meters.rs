//! What a run's measures are read from: counters, observed times and levels, in the reader's unit of time.
//!
//! The meters restart at each cut, which is the end of the warm-up or of a path's period. What happens at the very
//! time of a cut counts after it. Their memory does not grow with the run.

use serde::{Deserialize, Serialize};

use super::{Measure, PERIODS, Reading, Statistic};
use crate::stats::quantiles::Quantiles;

/// With more observations than this in a run, a quantile is within 0.1 % of the exact one.
pub const EXACT_QUANTILES_UP_TO: usize = 10_000;

/// Where observed times are cut.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Marks {
    /// From 0 to 1.
    pub quantile: f64,
    pub threshold: Option<f64>,
}

/// A meter of events, such as arrivals.
#[derive(Clone, Copy, PartialEq)]
pub struct Counter(usize);

/// A meter of observed times, such as waits.
#[derive(Clone, Copy, PartialEq)]
pub struct Times(usize);

/// A meter of something that holds its value between events, such as a queue's length.
#[derive(Clone, Copy, PartialEq)]
pub struct Level(usize);

#[derive(Default)]
struct Observed {
    count: u64,
    sum: f64,
    longest: f64,
    within: u64,
    quantiles: Option<Quantiles>,
}

#[derive(Clone, Copy, Default)]
struct Held {
    level: f64,
    since: f64,
    area: f64,
    highest: f64,
}

impl Held {
    #[inline]
    fn until(mut self, now: f64) -> Self {
        if now > self.since {
            self.area += self.level * (now - self.since);
            self.highest = if self.level > self.highest { self.level } else { self.highest };
            self.since = now;
        }
        self
    }
}

pub struct Meters {
    pub measures: Vec<Measure>,
    marks: Marks,
    reading: Reading,
    counts: Vec<u64>,
    times: Vec<Observed>,
    levels: Vec<Held>,
    now: f64,
    last_cut: f64,
    next_cut: f64,
    /// The two terms of the value in each period that has ended.
    path: Vec<f64>,
}

/// Laying out the meters, before the run.
impl Meters {
    pub fn new(marks: Marks, reading: Reading) -> Self {
        let next_cut = match reading {
            Reading::All { warmup } => warmup,
            Reading::Path { until, .. } => until / PERIODS as f64,
        };
        let (measures, counts, times, levels, path) = Default::default();
        Self { measures, marks, reading, counts, times, levels, now: 0.0, last_cut: 0.0, next_cut, path }
    }

    pub fn measure(&mut self, owner: &str, quantity: &'static str, statistic: Statistic) {
        self.measures.push(Measure { owner: owner.to_owned(), quantity, statistic, is_trivial: false });
    }

    /// Marks the measures that `lay_out` adds as trivial, unless they `can_vary`.
    pub fn only_if<T>(&mut self, can_vary: bool, lay_out: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.measures.len();
        let meter = lay_out(self);
        self.measures[first..].iter_mut().for_each(|measure| measure.is_trivial |= !can_vary);
        meter
    }

    pub fn counter(&mut self, owner: &str, quantity: &'static str) -> Counter {
        let counter = Counter(self.counts.len());
        self.counts.push(0);
        self.measure(owner, quantity, Statistic::Total(counter));
        counter
    }

    /// With their mean alone.
    pub fn mean(&mut self, owner: &str, quantity: &'static str) -> Times {
        let times = Times(self.times.len());
        self.times.push(Observed::default());
        self.measure(owner, quantity, Statistic::Mean(times));
        times
    }

    /// With their mean, quantile and maximum, and their shares on each side of the threshold if there is one.
    pub fn times(&mut self, owner: &str, quantity: &'static str) -> Times {
        let times = self.mean(owner, quantity);
        self.times[times.0].quantiles = Some(Quantiles::default());
        let statistics = [Statistic::Quantile, Statistic::Longest, Statistic::Within, Statistic::Over];
        for statistic in &statistics[..if self.marks.threshold.is_some() { 4 } else { 2 }] {
            self.measure(owner, quantity, statistic(times));
        }
        times
    }

    /// With its time average for each of so many `units`.
    pub fn average(&mut self, owner: &str, quantity: &'static str, units: f64) -> Level {
        let level = Level(self.levels.len());
        self.levels.push(Held::default());
        self.measure(owner, quantity, Statistic::TimeAverage(level, units));
        level
    }

    /// With its time average and its maximum.
    pub fn level(&mut self, owner: &str, quantity: &'static str) -> Level {
        let level = self.average(owner, quantity, 1.0);
        self.measure(owner, quantity, Statistic::Highest(level));
        level
    }
}

/// Feeding them.
impl Meters {
    /// Moves the clock. Call it before anything is noted at that time.
    #[inline]
    pub fn advance(&mut self, now: f64) {
        while now >= self.next_cut {
            self.cut();
        }
        self.now = now;
    }

    #[inline]
    pub fn count(&mut self, counter: Counter, events: u64) {
        self.counts[counter.0] += events;
    }

    #[inline(always)]
    pub fn observe(&mut self, times: Times, time: f64) {
        let observed = &mut self.times[times.0];
        observed.count += 1;
        observed.sum += time;
        observed.longest = if time > observed.longest { time } else { observed.longest };
        observed.within += u64::from(Some(time) <= self.marks.threshold);
        if let Some(quantiles) = &mut observed.quantiles {
            quantiles.add_keeping(time, EXACT_QUANTILES_UP_TO);
        }
    }

    #[inline(always)]
    pub fn set(&mut self, level: Level, value: usize) {
        let held = &mut self.levels[level.0];
        *held = Held { level: value as f64, ..held.until(self.now) };
    }
}

/// Reading them.
impl Meters {
    /// The values of a run that has ended at this time. Past it, the levels stay as they are.
    pub fn finish(mut self, end: f64) -> Vec<f64> {
        match self.reading {
            Reading::All { warmup } if end < warmup => vec![f64::NAN; self.measures.len()],
            Reading::All { .. } => {
                self.advance(end);
                self.measures.iter().map(|measure| self.value(measure.statistic)).collect()
            }
            Reading::Path { .. } => {
                self.advance(f64::MAX);
                self.path
            }
        }
    }

    #[cold]
    fn cut(&mut self) {
        (self.now, self.next_cut) = (self.next_cut, f64::INFINITY);
        if let Reading::Path { measure, until } = self.reading {
            self.path.extend(self.terms(self.measures[measure].statistic));
            self.next_cut = match self.path.len() / 2 + 1 {
                next if next < PERIODS => until * next as f64 / PERIODS as f64,
                // The last period takes in what happens at its end.
                PERIODS => until.next_up(),
                _ => f64::INFINITY,
            };
        }
        self.last_cut = self.now;
        self.counts.fill(0);
        for observed in &mut self.times {
            *observed =
                Observed { quantiles: observed.quantiles.take().map(|_| Quantiles::default()), ..Observed::default() };
        }
        for held in &mut self.levels {
            *held = Held { level: held.level, since: self.now, ..Held::default() };
        }
    }

    /// The value since the last cut as a sum and what divides it. A period holds few customers, so the mean of its
    /// ratios would give too much weight to the quiet runs, and a path adds up the terms instead.
    fn terms(&self, statistic: Statistic) -> [f64; 2] {
        let (value, count) = (self.value(statistic), |counter: Counter| self.counts[counter.0] as f64);
        let weight = match statistic {
            Statistic::Share(part, whole) => return [count(part), count(whole)],
            _ if value.is_nan() => return [0.0, 0.0],
            Statistic::Mean(times) | Statistic::Within(times) | Statistic::Over(times) => {
                self.times[times.0].count as f64
            }
            _ => 1.0,
        };
        [value * weight, weight]
    }

    /// Since the last cut. NaN if there is nothing to take it over.
    fn value(&self, statistic: Statistic) -> f64 {
        let over = |sum: f64, divisor: f64| if divisor > 0.0 { sum / divisor } else { f64::NAN };
        let (span, count) = (self.now - self.last_cut, |counter: Counter| self.counts[counter.0] as f64);
        let of_times = |times: Times, read: &dyn Fn(&Observed, f64) -> f64| match &self.times[times.0] {
            Observed { count: 0, .. } => f64::NAN,
            observed => read(observed, observed.count as f64),
        };
        match statistic {
            Statistic::Total(counter) => count(counter),
            Statistic::Rate(counter) => over(count(counter), span),
            Statistic::Share(part, whole) => over(count(part), count(whole)),
            Statistic::Mean(times) => of_times(times, &|observed, n| observed.sum / n),
            Statistic::Quantile(times) => of_times(times, &|observed, _| {
                let quantile = |all: &Quantiles| all.quantile(self.marks.quantile).ok();
                observed.quantiles.as_ref().and_then(quantile).unwrap_or(f64::NAN)
            }),
            Statistic::Longest(times) => of_times(times, &|observed, _| observed.longest),
            Statistic::Within(times) => of_times(times, &|observed, n| observed.within as f64 / n),
            Statistic::Over(times) => of_times(times, &|observed, n| (n - observed.within as f64) / n),
            Statistic::TimeAverage(level, units) => over(self.levels[level.0].until(self.now).area, span * units),
            Statistic::Highest(level) if span > 0.0 => self.levels[level.0].until(self.now).highest,
            Statistic::Highest(level) | Statistic::Last(level) => self.levels[level.0].level,
            Statistic::End => self.now,
            Statistic::Given => f64::NAN,
        }
    }
}
