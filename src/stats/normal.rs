//! The standard normal law, stated by its distribution function Φ.

use std::f64::consts::TAU;

use super::student::{normal_quantile, normal_tail};

pub fn density(z: f64) -> f64 {
    libm::exp(-z * z / 2.0) / TAU.sqrt()
}

/// Φ(z) = P(Z ≤ z).
pub fn cdf(z: f64) -> f64 {
    normal_tail(-z)
}

/// The z with Φ(z) = `probability`, for 0 < `probability` < 1.
pub fn quantile(probability: f64) -> Option<f64> {
    normal_quantile(probability).map(|z| 0.0 - z)
}
