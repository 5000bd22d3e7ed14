//! The serial test: t successive classes name one of dᵗ cells, and each cell should get its share.

use super::counting::{Categories, Dealer};
use super::equidistribution::Classes;

pub struct Tuples {
    classes: Classes,
    t: usize,
    taken: usize,
    /// The classes so far, read as a number in base d.
    cell: usize,
}

impl Tuples {
    pub fn new(classes: Classes, t: usize) -> Self {
        Self { classes, t, taken: 0, cell: 0 }
    }
}

impl Dealer for Tuples {
    fn take(&mut self, u: f64) -> Option<usize> {
        self.cell = self.cell * self.classes.d + self.classes.of(u);
        self.taken += 1;
        (self.taken == self.t).then(|| {
            self.taken = 0;
            std::mem::take(&mut self.cell)
        })
    }

    fn categories(&self) -> Categories {
        Categories::Equal(self.classes.d.pow(self.t as u32))
    }

    fn mean_length(&self) -> f64 {
        self.t as f64
    }
}

/// The t classes that name `cell`.
pub fn tuple_of(cell: usize, d: usize, t: usize) -> impl Iterator<Item = usize> {
    (0..t as u32).rev().map(move |place| cell / d.pow(place) % d)
}
