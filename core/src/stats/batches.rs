//! Batch means: one long run cut into batches of m consecutive observations.
//!
//! Neighbouring observations are correlated, but the means Z₁, …, Zₖ of *long* batches are nearly
//! independent, so Student's interval applies to them. Their lag-1 correlation,
//! Σ (Zⱼ − Z̄)(Zⱼ₊₁ − Z̄) / Σ (Zⱼ − Z̄)², tells whether the batches are long enough.
//! An unfinished last batch is left out of everything.
//!
//! Source: Law, *Simulation Modeling and Analysis*, section 9.5.3.

use serde::{Deserialize, Serialize};

use super::tally::Tally;
use super::{Undefined, at_least, finite};

/// The batch being filled.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Batch {
    size: u64,
    filled: u64,
    sum: f64,
}

impl Batch {
    fn new(size: u64) -> Self {
        Self { size: size.max(1), filled: 0, sum: 0.0 }
    }

    /// Returns whether the batch is now full.
    #[inline]
    fn add(&mut self, value: f64) -> bool {
        self.sum += value;
        self.filled += 1;
        self.filled == self.size
    }

    fn take_mean(&mut self) -> f64 {
        let mean = self.sum / self.size as f64;
        *self = Self::new(self.size);
        mean
    }
}

/// Batches of a fixed size, of which only the statistics are kept.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BatchMeans {
    batch: Batch,
    means: Tally,
    /// Z₁. The next two fields are measured from it, so that a large offset costs no digits.
    origin: f64,
    last: f64,
    /// Σ Zⱼ Zⱼ₊₁.
    products: f64,
}

impl BatchMeans {
    /// A size of 0 is taken as 1.
    pub fn new(batch_size: u64) -> Self {
        let batch = Batch::new(batch_size);
        Self { batch, means: Tally::default(), origin: 0.0, last: 0.0, products: 0.0 }
    }

    /// Returns the mean of the batch that this observation completes, if it completes one.
    #[inline]
    pub fn add(&mut self, value: f64) -> Option<f64> {
        self.batch.add(value).then(|| self.end_batch())
    }

    #[cold]
    fn end_batch(&mut self) -> f64 {
        let mean = self.batch.take_mean();
        if self.means.count() == 0 {
            self.origin = mean;
        }
        self.means.add(mean);
        self.products += self.last * (mean - self.origin);
        self.last = mean - self.origin;
        mean
    }

    pub fn batch_size(&self) -> u64 {
        self.batch.size
    }

    /// The tally of the batch means, from which the interval is made.
    pub fn means(&self) -> &Tally {
        &self.means
    }

    /// Needs three batches: two always give −½.
    pub fn lag_1_correlation(&self) -> Result<f64, Undefined> {
        at_least(3, self.means.count())?;
        let squares = self.means.sum_of_squares()?;
        if squares == 0.0 {
            return Err(Undefined::Constant);
        }
        let k = self.means.count() as f64;
        let mean = self.means.mean()? - self.origin;
        finite((self.products + mean * self.last - (k + 1.0) * mean * mean) / squares)
    }
}

/// A run of any length as a bounded series of batch means.
///
/// When the series is full, neighbours are merged in pairs and the batch size doubles, so a long
/// run leaves between half the capacity and the capacity.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BatchSeries {
    batch: Batch,
    capacity: usize,
    means: Vec<f64>,
}

impl BatchSeries {
    /// `capacity` is rounded up to an even number, and a size of 0 is taken as 1.
    pub fn new(first_batch_size: u64, capacity: usize) -> Self {
        let capacity = capacity.clamp(2, usize::MAX - 1).next_multiple_of(2);
        Self { batch: Batch::new(first_batch_size), capacity, means: Vec::new() }
    }

    #[inline]
    pub fn add(&mut self, value: f64) {
        if self.batch.add(value) {
            self.close_batch();
        }
    }

    fn close_batch(&mut self) {
        if self.means.len() < self.capacity {
            self.means.push(self.batch.take_mean());
        } else {
            self.means = self.means.chunks(2).map(|pair| (pair[0] + pair[1]) / 2.0).collect();
            // The batch just filled becomes the first half of a longer one.
            self.batch.size *= 2;
        }
    }

    pub fn batch_size(&self) -> u64 {
        self.batch.size
    }

    pub fn means(&self) -> &[f64] {
        &self.means
    }
}
