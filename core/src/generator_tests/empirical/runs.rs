//! Independent runs up, or down: how long the numbers keep rising.
//!
//! The number that ends a run tends to be small, which would lengthen the next run, so it is thrown
//! away. A run then reaches length r with probability 1/r!.

use serde::{Deserialize, Serialize};

use super::counting::{Categories, Dealer};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Down,
}

impl Direction {
    /// A tie ends a run.
    pub fn continues(self, last: f64, u: f64) -> bool {
        if self == Self::Up { u > last } else { u < last }
    }
}

/// The categories are the lengths 1 to t − 1, then t or more.
pub struct Runs {
    direction: Direction,
    t: usize,
    last: f64,
    length: usize,
}

impl Runs {
    pub fn new(direction: Direction, t: usize) -> Self {
        Self { direction, t, last: 0.0, length: 0 }
    }
}

impl Dealer for Runs {
    fn take(&mut self, u: f64) -> Option<usize> {
        if self.length > 0 && !self.direction.continues(self.last, u) {
            return Some(std::mem::take(&mut self.length).min(self.t) - 1);
        }
        (self.last, self.length) = (u, self.length + 1);
        None
    }

    fn categories(&self) -> Categories {
        let at_least = |r: usize| 1.0 / (1..=r).map(|factor| factor as f64).product::<f64>();
        Categories::Unequal((1..self.t).map(|r| at_least(r) - at_least(r + 1)).chain([at_least(self.t)]).collect())
    }

    fn mean_length(&self) -> f64 {
        std::f64::consts::E
    }
}
