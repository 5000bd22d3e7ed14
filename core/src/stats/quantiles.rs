//! Quantiles and histogram of a stream of durations.
//!
//! With the values sorted, x₍₁₎ ≤ … ≤ x₍ₙ₎, the p-quantile is read at rank p (n + 1), between the two
//! neighbouring values and never outside the sample: Hyndman and Fan's type 6, as in Python's
//! `statistics.quantiles`.
//!
//! The first [`EXACT_UP_TO`] values are kept. Past that they are only counted, in buckets whose
//! width is proportional to their position. A float is an exponent followed by a fraction, so its
//! leading bits already number such buckets and no logarithm is needed.

use serde::{Deserialize, Serialize};

use super::{Undefined, at_least, finite};

pub const EXACT_UP_TO: usize = 200_000;
/// Buckets between one power of two and the next.
const PER_OCTAVE: usize = 1024;
const DROPPED_BITS: u32 = f64::MANTISSA_DIGITS - 1 - PER_OCTAVE.ilog2();

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Quantiles {
    Exact(Vec<f64>),
    Bucketed(Buckets),
}

/// Counts on equal bins, each closed on the left and open on the right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Histogram {
    pub below: u64,
    pub counts: Vec<u64>,
    pub above: u64,
}

impl Default for Quantiles {
    fn default() -> Self {
        Self::Exact(Vec::new())
    }
}

impl Quantiles {
    /// Takes a finite value. The buckets are for durations: they count a negative value as 0.
    #[inline]
    pub fn add(&mut self, value: f64) {
        self.add_keeping(value, EXACT_UP_TO);
    }

    /// As [`add`](Self::add), for a caller that can afford to keep only so many values.
    #[inline(always)]
    pub fn add_keeping(&mut self, value: f64, most: usize) {
        match self {
            Self::Bucketed(buckets) => buckets.add(value),
            Self::Exact(values) if values.len() < most => values.push(value),
            Self::Exact(values) => *self = Self::Bucketed(Buckets::of(values, value)),
        }
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Exact(values) => values.len() as u64,
            Self::Bucketed(buckets) => buckets.zeros + buckets.counts.iter().sum::<u64>(),
        }
    }

    /// Whether the answers are exact, rather than within 0.1 %.
    pub fn is_exact(&self) -> bool {
        matches!(self, Self::Exact(_))
    }

    /// The p-quantile, for 0 ≤ p ≤ 1: 0 gives the smallest value and 1 the largest.
    pub fn quantile(&self, p: f64) -> Result<f64, Undefined> {
        let count = self.count();
        at_least(1, count)?;
        if !(0.0..=1.0).contains(&p) {
            return Err(Undefined::Setting);
        }
        let rank = (p * (count + 1) as f64).clamp(1.0, count as f64);
        let [low, high] = [rank.floor(), rank.ceil()].map(|rank| self.ranked(rank as u64));
        finite(low + (high - low) * (rank - rank.floor()))
    }

    /// x₍ᵣ₎, for 1 ≤ r ≤ n.
    fn ranked(&self, rank: u64) -> f64 {
        match self {
            Self::Exact(values) => *(values.clone()).select_nth_unstable_by(rank as usize - 1, f64::total_cmp).1,
            Self::Bucketed(buckets) => buckets.ranked(rank),
        }
    }

    /// Counts on 1 to 10 000 equal bins from `low` to `high`.
    ///
    /// A bucket that straddles an edge is shared in proportion to its two parts.
    pub fn histogram(&self, low: f64, high: f64, bins: usize) -> Result<Histogram, Undefined> {
        if !(low < high && (high - low).is_finite() && (1..=10_000).contains(&bins)) {
            return Err(Undefined::Setting);
        }
        let edges: Vec<f64> = (0..bins).map(|i| low + (high - low) * (i as f64 / bins as f64)).chain([high]).collect();
        let cell_of = |value: f64| edges.partition_point(|&edge| edge <= value);
        let mut cells = vec![0; bins + 2];
        match self {
            Self::Exact(values) => values.iter().for_each(|&value| cells[cell_of(value)] += 1),
            Self::Bucketed(buckets) => {
                for (from, to, count) in buckets.spans() {
                    let mut placed = 0;
                    for cell in cell_of(from)..cell_of(to) {
                        let share = (edges[cell] - from) / (to - from);
                        let before_edge = (share * count as f64).round() as u64;
                        cells[cell] += before_edge - placed;
                        placed = before_edge;
                    }
                    cells[cell_of(to)] += count - placed;
                }
            }
        }
        Ok(Histogram { below: cells[0], counts: cells[1..=bins].to_vec(), above: cells[bins + 1] })
    }
}

/// Counts over the octaves met so far, at 8 kB an octave.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Buckets {
    zeros: u64,
    /// The number of the bucket that `counts` starts with.
    first: usize,
    counts: Vec<u64>,
    /// The extreme positive values, which keep a constant service time from being smeared.
    least: f64,
    greatest: f64,
}

impl Buckets {
    #[cold]
    fn of(values: &[f64], last: f64) -> Self {
        let mut buckets = Self { zeros: 0, first: 0, counts: Vec::new(), least: f64::MAX, greatest: 0.0 };
        values.iter().chain([&last]).for_each(|&value| buckets.add(value));
        buckets
    }

    #[inline(always)]
    fn add(&mut self, value: f64) {
        if !value.is_normal() || value < 0.0 {
            self.zeros += 1;
            return;
        }
        let bucket = (value.to_bits() >> DROPPED_BITS) as usize;
        if value < self.least || value > self.greatest {
            self.extend_to(value, bucket - bucket % PER_OCTAVE);
        }
        self.counts[bucket - self.first] += 1;
    }

    #[cold]
    fn extend_to(&mut self, value: f64, octave_start: usize) {
        self.least = self.least.min(value);
        self.greatest = self.greatest.max(value);
        if self.counts.is_empty() {
            self.first = octave_start;
        }
        if octave_start < self.first {
            self.counts = [&vec![0; self.first - octave_start][..], &self.counts].concat();
            self.first = octave_start;
        }
        let length = octave_start + PER_OCTAVE - self.first;
        self.counts.resize(length.max(self.counts.len()), 0);
    }

    /// (from, to, count) for each bucket that holds something, in increasing order.
    fn spans(&self) -> impl Iterator<Item = (f64, f64, u64)> {
        let edge = |bucket: usize| f64::from_bits((bucket as u64) << DROPPED_BITS).min(self.greatest).max(self.least);
        let positive =
            (self.counts.iter().zip(self.first..)).map(move |(&count, bucket)| (edge(bucket), edge(bucket + 1), count));
        [(0.0, 0.0, self.zeros)].into_iter().chain(positive).filter(|span| span.2 > 0)
    }

    /// Takes the values of a bucket as evenly spread over it.
    fn ranked(&self, mut rank: u64) -> f64 {
        for (from, to, count) in self.spans() {
            if rank <= count {
                return from + (to - from) * ((rank as f64 - 0.5) / count as f64);
            }
            rank -= count;
        }
        self.greatest
    }
}
