//! Processor sharing, without touching every customer at every event.
//!
//! All those present progress alike, so one counter, the virtual time, holds the work that each has
//! received. A customer leaves when the counter has gone up by its service time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::engine::Rank;

#[derive(Clone, Default)]
pub struct Sharing {
    virtual_time: f64,
    /// As (the virtual time at which it is done, its number, its server). Positive floats sort as their bits do.
    customers: BinaryHeap<Reverse<(u64, u64, u32)>>,
    /// Of the next departure, as things stand.
    pub notice: Option<Rank>,
}

impl Sharing {
    pub fn among(&self) -> usize {
        self.customers.len()
    }

    /// No customer can use more than one processor.
    fn speed(&self, processors: u32) -> f64 {
        (f64::from(processors) / self.among() as f64).min(1.0)
    }

    pub fn advance(&mut self, elapsed: f64, processors: u32) {
        self.virtual_time += elapsed * self.speed(processors);
    }

    pub fn add(&mut self, work: f64, customer: u64, server: u32) {
        if self.customers.is_empty() {
            self.virtual_time = 0.0;
        }
        self.customers.push(Reverse(((self.virtual_time + work).to_bits(), customer, server)));
    }

    pub fn remove_first(&mut self) {
        self.notice = None;
        if let Some(Reverse((done, ..))) = self.customers.pop() {
            self.virtual_time = f64::from_bits(done);
        }
    }

    /// Who is next to finish if nobody comes, as (the time until then, customer, server).
    pub fn next(&self, processors: u32) -> Option<(f64, u64, u32)> {
        let &Reverse((done, customer, server)) = self.customers.peek()?;
        Some(((f64::from_bits(done) - self.virtual_time).max(0.0) / self.speed(processors), customer, server))
    }
}
