//! What the tests of statistics and of theory share.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde_json::Value;

/// The cases of one section of a fixture.
pub fn cases(fixture: &str, section: &str) -> Vec<Value> {
    let cases = serde_json::from_str::<Value>(fixture).unwrap()[section].take();
    let cases: Vec<Value> = serde_json::from_value(cases).unwrap();
    assert!(!cases.is_empty());
    cases
}

pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[track_caller]
pub fn assert_close(found: f64, expected: f64, relative: f64) {
    let gap = (found - expected).abs();
    assert!(gap <= relative * expected.abs(), "found {found:e}, expected {expected:e}");
}

pub struct Draws(ChaCha8Rng);

impl Draws {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn uniform(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 0.5) / 4_294_967_296.0
    }

    pub fn exponential(&mut self, mean: f64) -> f64 {
        -mean * libm::log(self.uniform())
    }

    pub fn normal(&mut self) -> f64 {
        self.exponential(2.0).sqrt() * libm::cos(std::f64::consts::TAU * self.uniform())
    }
}
