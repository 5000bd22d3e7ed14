//! Vectors of whole numbers of any size.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::ToPrimitive;

pub type Vector = Vec<BigInt>;

pub fn dot(u: &[BigInt], v: &[BigInt]) -> BigInt {
    u.iter().zip(v).map(|(x, y)| x * y).sum()
}

/// u + k·v.
pub fn add_multiple(u: &[BigInt], k: &BigInt, v: &[BigInt]) -> Vector {
    u.iter().zip(v).map(|(x, y)| x + k * y).collect()
}

/// The whole number nearest to x/y, for y > 0.
pub fn div_nearest(x: &BigInt, y: &BigInt) -> BigInt {
    (x + (y >> 1_u8)).div_floor(y)
}

pub fn to_float(x: &impl ToPrimitive) -> f64 {
    x.to_f64().unwrap_or(f64::INFINITY)
}
