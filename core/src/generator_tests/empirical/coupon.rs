//! The coupon collector's test: how many numbers it takes to see all d classes.

use super::counting::{Categories, Dealer};
use super::equidistribution::Classes;

/// The categories are the lengths d to t − 1, then t or more.
pub struct Collector {
    classes: Classes,
    t: usize,
    /// A bit for each class, so d is at most 63.
    seen: u64,
    length: usize,
}

impl Collector {
    pub fn new(classes: Classes, t: usize) -> Self {
        Self { classes, t, seen: 0, length: 0 }
    }
}

impl Dealer for Collector {
    fn take(&mut self, u: f64) -> Option<usize> {
        self.seen |= 1 << self.classes.of(u);
        self.length += 1;
        (self.seen == (1 << self.classes.d) - 1).then(|| {
            self.seen = 0;
            std::mem::take(&mut self.length).min(self.t) - self.classes.d
        })
    }

    /// d! S(r − 1, d − 1) / dʳ, by a recurrence that needs no Stirling number and cannot overflow.
    fn categories(&self) -> Categories {
        let d = self.classes.d;
        // The probability of holding k different coupons, for k < d, after each draw.
        let mut holding = vec![0.0; d];
        holding[0] = 1.0;
        let mut probabilities = Vec::new();
        for length in 1..self.t {
            if length >= d {
                probabilities.push(holding[d - 1] / d as f64);
            }
            for k in (1..d).rev() {
                holding[k] = (holding[k] * k as f64 + holding[k - 1] * (d - k + 1) as f64) / d as f64;
            }
            holding[0] = 0.0;
        }
        probabilities.push(holding.iter().sum());
        Categories::Unequal(probabilities)
    }

    fn mean_length(&self) -> f64 {
        (1..=self.classes.d).map(|missing| self.classes.d as f64 / missing as f64).sum()
    }
}
