//! The linear congruential generator, Xₙ₊₁ = (a·Xₙ + c) mod m.

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive};

use crate::number::vector::to_float;

/// The modulus is at most 2 to this power.
pub const MAX_MODULUS_BITS: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModulusError {
    BelowTwo,
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Congruential {
    m: BigUint,
    a: BigUint,
    c: BigUint,
}

impl Congruential {
    /// Takes a and c modulo m, as every method does with seeds.
    pub fn new(m: BigUint, a: BigUint, c: BigUint) -> Result<Self, ModulusError> {
        check_modulus(&m)?;
        Ok(Self { a: a % &m, c: c % &m, m })
    }

    pub fn m(&self) -> &BigUint {
        &self.m
    }

    pub fn a(&self) -> &BigUint {
        &self.a
    }

    pub fn c(&self) -> &BigUint {
        &self.c
    }

    pub fn next(&self, x: &BigUint) -> BigUint {
        (&self.a * x + &self.c) % &self.m
    }

    /// The state n steps after x, in O(log n): two steps of a generator are one step of another.
    pub fn jump(&self, x: &BigUint, n: &BigUint) -> BigUint {
        let (mut x, mut leap) = (x % &self.m, self.clone());
        for bit in 0..n.bits() {
            if n.bit(bit) {
                x = leap.next(&x);
            }
            leap.c = leap.next(&leap.c);
            leap.a = &leap.a * &leap.a % &self.m;
        }
        x
    }

    /// The value that the sequence from `x0` ends up repeating for ever, if it does.
    pub fn sticks_at(&self, x0: &BigUint) -> Option<BigUint> {
        // No tail is longer than m has bits.
        let x = self.jump(x0, &self.m.bits().into());
        (self.next(&x) == x).then_some(x)
    }

    /// The uniforms X₁/m, X₂/m, … that follow the seed.
    pub fn sequence(&self, x0: &BigUint) -> Sequence {
        let x = x0 % &self.m;
        let word = |n: &BigUint| n.to_u128().unwrap_or_default();
        let (a, c) = (word(&self.a), word(&self.c));
        let state = if self.m.count_ones() == 1 {
            State::Masked { a, c, x: word(&x), mask: word(&(&self.m - 1_u8)) }
        } else if let Some(m) = self.m.to_u32() {
            State::Narrow { a: a as u64, c: c as u64, x: word(&x) as u64, m: m.into() }
        } else if let Some(m) = self.m.to_u64() {
            State::Wide { a, c, x: word(&x), m: m.into() }
        } else {
            State::Big { generator: self.clone(), x }
        };
        Sequence { state, m: to_float(&self.m) }
    }
}

pub fn check_modulus(m: &BigUint) -> Result<(), ModulusError> {
    if m.bits() < 2 {
        Err(ModulusError::BelowTwo)
    } else if *m > BigUint::one() << MAX_MODULUS_BITS {
        Err(ModulusError::TooLarge)
    } else {
        Ok(())
    }
}

#[derive(Clone, Debug)]
pub struct Sequence {
    state: State,
    m: f64,
}

/// The recurrence, in the cheapest arithmetic that holds a·x + c.
#[derive(Clone, Debug)]
enum State {
    Masked { a: u128, c: u128, x: u128, mask: u128 },
    Narrow { a: u64, c: u64, x: u64, m: u64 },
    Wide { a: u128, c: u128, x: u128, m: u128 },
    Big { generator: Congruential, x: BigUint },
}

impl Sequence {
    /// The next X/m, in [0, 1). It is correctly rounded when m ≤ 2^53.
    pub fn next_uniform(&mut self) -> f64 {
        let x = match &mut self.state {
            State::Masked { a, c, x, mask } => {
                *x = a.wrapping_mul(*x).wrapping_add(*c) & *mask;
                // Only the 64-bit conversion is a machine instruction.
                u64::try_from(*x).map_or_else(|_| wide_to_float(*x), |x| x as f64)
            }
            State::Narrow { a, c, x, m } => {
                *x = (*a * *x + *c) % *m;
                *x as f64
            }
            State::Wide { a, c, x, m } => {
                *x = (*a * *x + *c) % *m;
                *x as u64 as f64
            }
            State::Big { generator, x } => {
                *x = generator.next(x);
                to_float(x)
            }
        };
        // Past 2^53, the states nearest m would round to 1.
        (x / self.m).min(1_f64.next_down())
    }
}

#[cold]
fn wide_to_float(x: u128) -> f64 {
    x as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{big, fixture, generator_of, int, lcg, list};

    #[test]
    fn steps_and_jumps_reach_the_reference_states() {
        for case in list(&fixture("lcg")["cases"]) {
            let (generator, x0) = generator_of(case);
            let mut x = x0.clone();
            for expected in list(&case["first5"]) {
                x = generator.next(&x);
                assert_eq!(x, big(expected));
            }
            assert_eq!(generator.jump(&x0, &int("0")), x0);
            assert_eq!(generator.jump(&x0, &int("10000")), big(&case["x_10000"]));
            assert_eq!(generator.jump(&x0, &int("1e18")), big(&case["x_1e18"]));
        }
    }

    #[test]
    fn uniforms_follow_the_states_and_stay_below_one() {
        for m in "2 7 2^32-1 2^32 2^32+1 2^53-1 2^64-1 2^64 2^64+1 2^128-1 2^128".split(' ').map(int) {
            let generator = Congruential::new(m.clone(), int("5^99"), &m - 1_u8).unwrap();
            let (mut sequence, mut x) = (generator.sequence(&m), m.clone());
            for _ in 0..200 {
                x = generator.next(&x);
                let (u, expected) = (sequence.next_uniform(), to_float(&x) / to_float(&m));
                assert!(u < 1.0 && (u == expected || u.next_up() == 1.0 && expected == 1.0));
            }
        }
    }

    #[test]
    fn the_modulus_is_checked_and_the_rest_reduced() {
        let with = |m| Congruential::new(int(m), int("1"), int("1"));
        assert_eq!(with("0"), Err(ModulusError::BelowTwo));
        assert_eq!(with("1"), Err(ModulusError::BelowTwo));
        assert_eq!(with("2^128+1"), Err(ModulusError::TooLarge));
        assert_eq!(lcg(10, 18, 21), lcg(10, 8, 1));
    }
}
