//! What the unit tests share.

use num_bigint::BigUint;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::number::expression::read_integer;
use crate::random::congruential::Congruential;

/// The contents of `tests/fixtures/<name>.json`.
pub fn fixture(name: &str) -> Value {
    let path = format!("{}/tests/fixtures/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// A whole number, written as a JSON number or string.
pub fn big(value: &Value) -> BigUint {
    value.to_string().trim_matches('"').parse().unwrap()
}

pub fn int(text: &str) -> BigUint {
    read_integer(text).unwrap()
}

/// The generator and seed of a case with keys `m`, `a`, `c` and `x0`.
pub fn generator_of(case: &Value) -> (Congruential, BigUint) {
    let [m, a, c, x0] = ["m", "a", "c", "x0"].map(|key| big(&case[key]));
    (Congruential::new(m, a, c).unwrap(), x0)
}

pub fn lcg(m: u64, a: u64, c: u64) -> Congruential {
    Congruential::new(m.into(), a.into(), c.into()).unwrap()
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
