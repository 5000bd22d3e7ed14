//! Equidistribution: cut [0, 1] into d equal classes, and each should get its share.

use serde::{Deserialize, Serialize};

use super::counting::{Categories, Dealer};

/// Which end of a class belongs to it. It matters for numbers typed with few decimals.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Closed {
    Left,
    Right,
}

#[derive(Clone, Copy)]
pub struct Classes {
    pub d: usize,
    pub closed: Closed,
}

impl Classes {
    /// Y = ⌊d U⌋ when the left end is closed. 0 and 1 go to the outer classes either way.
    #[inline]
    pub fn of(self, u: f64) -> usize {
        // 0.29 × 100 is 28.999… in floating point, but 29/100 is the very float that 0.29 is.
        let d = self.d as f64;
        let border = (u * d + 0.5) as usize;
        let at = border as f64 / d;
        let below = if self.closed == Closed::Left { u < at } else { u <= at };
        border.saturating_sub(below.into()).min(self.d - 1)
    }
}

impl Dealer for Classes {
    fn take(&mut self, u: f64) -> Option<usize> {
        Some(self.of(u))
    }

    fn categories(&self) -> Categories {
        Categories::Equal(self.d)
    }

    fn mean_length(&self) -> f64 {
        1.0
    }
}
