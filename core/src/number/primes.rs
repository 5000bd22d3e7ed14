//! Primality and factoring up to 2^64.

use num_integer::Integer;

use super::modular::{MAX_MODULUS, power};

/// No composite below 2^64 passes the Miller–Rabin test to all of these bases.
const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PrimePower {
    pub prime: u128,
    pub exponent: u32,
}

impl PrimePower {
    pub fn value(&self) -> u128 {
        self.prime.pow(self.exponent)
    }
}

/// The prime powers of n, smallest prime first, for n from 1 to 2^64.
pub fn factor(n: u128) -> Vec<PrimePower> {
    debug_assert!((1..=MAX_MODULUS).contains(&n));
    let twos = n.trailing_zeros();
    let mut primes = vec![2; twos as usize];
    let mut pending = vec![(n >> twos) as u64];
    while let Some(n) = pending.pop() {
        if is_prime(n) {
            primes.push(n);
        } else if n > 1 {
            let small = SMALL_PRIMES.into_iter().find(|&p| n.is_multiple_of(p));
            let divisor = small.unwrap_or_else(|| pollard_brent(n));
            pending.extend([divisor, n / divisor]);
        }
    }
    primes.sort_unstable();
    let gather = |run: &[u64]| PrimePower { prime: run[0].into(), exponent: run.len() as u32 };
    primes.chunk_by(u64::eq).map(gather).collect()
}

/// The Miller–Rabin test: modulo a prime, 1 has no square roots but ±1.
fn is_prime(n: u64) -> bool {
    if n < 2 || SMALL_PRIMES.iter().any(|&p| n.is_multiple_of(p)) {
        return SMALL_PRIMES.contains(&n);
    }
    let ring = Montgomery::new(n);
    let one = ring.encode(1);
    let twos = (n - 1).trailing_zeros();
    let odd_part = u128::from((n - 1) >> twos);
    SMALL_PRIMES.iter().all(|&base| {
        let x = power(ring.encode(base), odd_part, one, |x, y| ring.mul(x, y));
        let squares = std::iter::successors(Some(x), |&x| Some(ring.mul(x, x)));
        x == one || squares.take(twos as usize).any(|x| x == n - one)
    })
}

/// A proper divisor of an odd composite n.
///
/// Modulo a prime p of n, the walk x → x² − c loops after about √p steps, and p then
/// divides the difference of two of its values.
fn pollard_brent(n: u64) -> u64 {
    let ring = Montgomery::new(n);
    let mut c = 1;
    loop {
        // A gcd is dear, so take one per batch, and go back over a batch that caught every prime.
        for batch in [128, 1] {
            let divisor = walk_until_loop(ring, c, batch);
            if divisor != n {
                return divisor;
            }
        }
        c += 1;
    }
}

/// Brent's loop detection: compare x with its value at the last power of two.
fn walk_until_loop(ring: Montgomery, c: u64, batch: u64) -> u64 {
    let (mut x, mut mark, mut product, mut steps) = (2, 2, 1, 0_u64);
    loop {
        for _ in 0..batch {
            x = ring.sub(ring.mul(x, x), c);
            product = ring.mul(product, x.abs_diff(mark));
            steps += 1;
            if steps.is_power_of_two() {
                mark = x;
            }
        }
        let divisor = product.gcd(&ring.n);
        if divisor > 1 {
            return divisor;
        }
    }
}

/// Multiplication modulo an odd n without division: x is held as x·2^64 mod n.
#[derive(Clone, Copy)]
struct Montgomery {
    n: u64,
    /// 1/n modulo 2^64.
    inverse: u64,
}

impl Montgomery {
    fn new(n: u64) -> Self {
        // n is its own inverse modulo 8, and each of Newton's steps doubles the correct bits.
        let newton = |x: u64, _| x.wrapping_mul(2_u64.wrapping_sub(n.wrapping_mul(x)));
        Self { n, inverse: (0..5).fold(n, newton) }
    }

    fn encode(self, x: u64) -> u64 {
        ((u128::from(x) << 64) % u128::from(self.n)) as u64
    }

    fn sub(self, x: u64, y: u64) -> u64 {
        if x >= y { x - y } else { self.n - (y - x) }
    }

    /// x·y / 2^64: subtracts the multiple of n that clears the low word, and keeps the high one.
    fn mul(self, x: u64, y: u64) -> u64 {
        let product = u128::from(x) * u128::from(y);
        let multiple = u128::from((product as u64).wrapping_mul(self.inverse)) * u128::from(self.n);
        self.sub((product >> 64) as u64, (multiple >> 64) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn primes_of(n: u128) -> Vec<u128> {
        factor(n).iter().flat_map(|f| vec![f.prime; f.exponent as usize]).collect()
    }

    #[test]
    fn agrees_with_trial_division() {
        for n in 1..20_000_u32 {
            let (mut rest, mut expected) = (n, Vec::new());
            while let Some(p) = (2..=rest).find(|&p| rest.is_multiple_of(p)) {
                expected.push(u128::from(p));
                rest /= p;
            }
            assert_eq!(primes_of(n.into()), expected);
        }
    }

    #[test]
    fn splits_semiprimes_powers_and_strong_pseudoprimes() {
        for primes in [
            &[4_294_967_279, 4_294_967_291][..],
            &[4_294_967_291; 2],
            &[2_097_143; 3],
            &[41; 11],
            &[149_491, 747_451, 34_233_211],
            &[3, 5, 17, 257, 641, 65_537, 6_700_417],
            &[(1 << 64) - 59],
            &[2; 64],
        ] {
            assert_eq!(primes_of(primes.iter().product()), primes);
        }
    }
}
