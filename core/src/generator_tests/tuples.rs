//! The pairs and triples that a generator actually produces, and independent ones to compare.

use std::rc::Rc;

use num_bigint::BigUint;

use super::period::analyse;
use crate::number::vector::to_float;
use crate::random::congruential::{Congruential, MAX_MODULUS_BITS};
use crate::random::stream::Generator;

/// U₀, U₁…: enough for `count` overlapping triples.
pub fn successive(generator: &Congruential, x0: &BigUint, count: usize) -> Vec<f64> {
    let first = to_float(&(x0 % generator.m())) / to_float(generator.m());
    let mut sequence = generator.sequence(x0);
    let rest = std::iter::repeat_with(|| sequence.next_uniform());
    std::iter::once(first).chain(rest).take(count + 2).collect()
}

/// As [`successive`], from one of ChaCha's streams.
pub fn independent(source: u32, count: usize) -> Vec<f64> {
    let mut stream = Generator::ChaCha.stream(1, source, 0);
    (0..count + 2).map(|_| stream.uniform()).collect()
}

/// The first T values of each overlapping triple.
pub fn tuples<const T: usize>(values: &[f64]) -> impl ExactSizeIterator<Item = [f64; T]> {
    values.windows(3).map(|triple| std::array::from_fn(|i| triple[i]))
}

/// In the precision that a picture needs.
pub fn triples(values: &[f64]) -> Rc<[[f32; 3]]> {
    tuples(values).map(|triple| triple.map(|u| u as f32)).collect()
}

/// How many states the seed ever visits: its tail and its period.
///
/// Above 2^64 that is known only for powers of two, since m would have to be factored.
pub fn states_visited(generator: &Congruential, x0: &BigUint) -> Option<BigUint> {
    if let Ok(analysis) = analyse(generator, x0) {
        return Some(BigUint::from(analysis.orbit.period) + analysis.orbit.tail);
    }
    if generator.m().count_ones() != 1 {
        return None;
    }
    let seed = x0 % generator.m();
    if !generator.a().bit(0) {
        // Each step forgets a bit of the seed, until the state is fixed.
        let states = std::iter::successors(Some(seed), |x| Some(generator.next(x)).filter(|next| next != x));
        return Some(states.count().into());
    }
    // The period is a power of two, and a generator taken two steps at a time is another.
    let mut leap = generator.clone();
    for bits in 0..=MAX_MODULUS_BITS {
        if leap.next(&seed) == seed {
            return Some(BigUint::from(1_u8) << bits);
        }
        leap = Congruential::new(leap.m().clone(), leap.a() * leap.a(), leap.next(leap.c())).ok()?;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{int, lcg};

    #[test]
    fn triples_overlap_and_start_at_the_seed() {
        let found = triples(&successive(&lcg(8, 5, 1), &int("0"), 2));
        assert_eq!(*found, [[0.0, 0.125, 0.75], [0.125, 0.75, 0.875]]);
    }

    #[test]
    fn the_states_visited_are_counted_up_to_the_largest_modulus() {
        for (m, a, c, expected) in [
            ("2^31", "65539", "0", Some("2^29")),
            ("2^128", "5", "1", Some("2^128")),
            ("2^128", "5", "0", Some("2^126")),
            ("2^128", "2^127+1", "0", Some("2")),
            ("2^128", "2", "0", Some("129")),
            ("2^128-159", "5", "0", None),
        ] {
            let generator = Congruential::new(int(m), int(a), int(c)).unwrap();
            assert_eq!(states_visited(&generator, &int("1")), expected.map(int), "{m} {a} {c}");
        }
    }
}
