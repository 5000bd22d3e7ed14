//! The gap test: how many numbers miss a range before one hits it.
//!
//! If a hit has probability q, a gap has length r with probability q (1 − q)ʳ.

use std::ops::Range;

use super::counting::{Categories, Dealer};
use super::equidistribution::Classes;

/// The categories are the lengths 0 to t − 1, then t or more.
pub struct Gaps {
    classes: Classes,
    target: Range<usize>,
    t: usize,
    misses: usize,
}

impl Gaps {
    pub fn new(classes: Classes, target: Range<usize>, t: usize) -> Self {
        Self { classes, target, t, misses: 0 }
    }

    fn hit_probability(&self) -> f64 {
        self.target.len() as f64 / self.classes.d as f64
    }
}

impl Dealer for Gaps {
    fn take(&mut self, u: f64) -> Option<usize> {
        if self.target.contains(&self.classes.of(u)) {
            return Some(std::mem::take(&mut self.misses).min(self.t));
        }
        self.misses += 1;
        None
    }

    fn categories(&self) -> Categories {
        let q = self.hit_probability();
        let at_least = |r: usize| libm::pow(1.0 - q, r as f64);
        Categories::Unequal((0..self.t).map(|r| q * at_least(r)).chain([at_least(self.t)]).collect())
    }

    fn mean_length(&self) -> f64 {
        1.0 / self.hit_probability()
    }
}
