//! The maximum of t: the largest of t numbers is below x with probability xᵗ, so its t-th power
//! should be uniform.

use super::sample::Sample;
use super::{Lack, Report, kolmogorov_smirnov, needs};

/// V = (max U)ᵗ for each group.
pub fn powers(mut numbers: impl Iterator<Item = f64>, t: usize) -> impl Iterator<Item = f64> {
    std::iter::from_fn(move || {
        let largest = (0..t).try_fold(0.0, |largest, _| Some(numbers.next()?.max(largest)))?;
        Some(libm::pow(largest, t as f64))
    })
}

pub fn test(sample: &Sample, t: usize) -> Result<Report, Lack> {
    needs(sample, kolmogorov_smirnov::FEWEST_VALUES * t)?;
    Ok(kolmogorov_smirnov::compare(sample.length / t, &|| Box::new(powers(sample.numbers(), t))))
}
