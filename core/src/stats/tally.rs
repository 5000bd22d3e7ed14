//! Mean and variance of observations x₁, …, xₙ.
//!
//! x̄ = Σ xᵢ / n and s² = Σ (xᵢ − x̄)² / (n − 1). Welford's update keeps the sum of squares about
//! the current mean: the shortcut Σ xᵢ² − n x̄² loses every digit when the values share a large offset.

use serde::{Deserialize, Serialize};

use super::{Undefined, at_least, finite};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    count: u64,
    mean: f64,
    /// Σ (xᵢ − x̄)².
    squares: f64,
}

impl Tally {
    #[inline]
    pub fn add(&mut self, value: f64) {
        self.count += 1;
        let deviation = value - self.mean;
        // The reciprocal does not depend on the previous mean, so the processor divides ahead.
        self.mean += deviation * (1.0 / self.count as f64);
        self.squares += deviation * (value - self.mean);
    }

    /// Takes in the observations of another tally.
    pub fn merge(&mut self, other: &Self) {
        if other.count == 0 {
            return;
        }
        let (gap, share) = (other.mean - self.mean, other.count as f64 / (self.count + other.count) as f64);
        self.squares += other.squares + gap * gap * share * self.count as f64;
        self.mean += gap * share;
        self.count += other.count;
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    pub fn mean(&self) -> Result<f64, Undefined> {
        at_least(1, self.count)?;
        finite(self.mean)
    }

    /// Σ (xᵢ − x̄)², the numerator of the variance.
    pub fn sum_of_squares(&self) -> Result<f64, Undefined> {
        finite(self.squares)
    }

    /// s², with divisor n − 1.
    pub fn variance(&self) -> Result<f64, Undefined> {
        at_least(2, self.count)?;
        finite(self.squares / (self.count - 1) as f64)
    }

    pub fn stdev(&self) -> Result<f64, Undefined> {
        self.variance().map(f64::sqrt)
    }
}

impl FromIterator<f64> for Tally {
    fn from_iter<I: IntoIterator<Item = f64>>(values: I) -> Self {
        let mut tally = Self::default();
        values.into_iter().for_each(|value| tally.add(value));
        tally
    }
}
