//! The permutation test: t successive numbers should come in each of their t! orders as often.

use super::counting::{Categories, Dealer};

/// The categories are the orders as a dictionary lists them. Of two equal numbers, the first is the smaller.
pub struct Orders {
    t: usize,
    group: Vec<f64>,
}

impl Orders {
    pub fn new(t: usize) -> Self {
        Self { t, group: Vec::new() }
    }
}

impl Dealer for Orders {
    fn take(&mut self, u: f64) -> Option<usize> {
        self.group.push(u);
        if self.group.len() < self.t {
            return None;
        }
        let smaller_later = |i: usize| self.group[i + 1..].iter().filter(|&&later| later < self.group[i]).count();
        let order = (0..self.t).fold(0, |order, i| order * (self.t - i) + smaller_later(i));
        self.group.clear();
        Some(order)
    }

    fn categories(&self) -> Categories {
        Categories::Equal((1..=self.t).product())
    }

    fn mean_length(&self) -> f64 {
        self.t as f64
    }
}

/// The rank of each number of a group in that `order`, 1 being the smallest.
pub fn ranks(order: usize, t: usize) -> Vec<usize> {
    let mut unused: Vec<usize> = (1..=t).collect();
    (1..=t).rev().map(|left| unused.remove(order / (1..left).product::<usize>() % left)).collect()
}
