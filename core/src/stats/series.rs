//! Two views of a series x₁, …, xₙ: how long it remembers, and its trend without the noise.

use super::tally::Tally;
use super::{Undefined, at_least, finite};

/// r₀ = 1, r₁, …, where rₖ = Σ (xᵢ − x̄)(xᵢ₊ₖ − x̄) / Σ (xᵢ − x̄)².
///
/// Stops at `max_lag`, or at n − 1 if that comes first. Takes n multiplications per lag.
pub fn autocorrelation(series: &[f64], max_lag: usize) -> Result<Vec<f64>, Undefined> {
    let centred = centred(series)?.1;
    let products = |lag: usize| -> f64 { centred.iter().zip(&centred[lag..]).map(|(x, y)| x * y).sum() };
    let squares = products(0);
    (0..=max_lag.min(series.len() - 1)).map(|lag| finite(products(lag) / squares)).collect()
}

/// x̄ and the deviations from it, for a series that varies.
pub(super) fn centred(series: &[f64]) -> Result<(f64, Vec<f64>), Undefined> {
    let tally: Tally = series.iter().copied().collect();
    if tally.variance()? == 0.0 {
        return Err(Undefined::Constant);
    }
    let mean = tally.mean()?;
    Ok((mean, series.iter().map(|x| x - mean).collect()))
}

/// Welch's moving average: for i = 1 to n − w, the mean of xᵢ and its w neighbours on each side.
///
/// Near the start the window shrinks to stay centred: x₁, then (x₁ + x₂ + x₃) / 3, and so on.
pub fn moving_average(series: &[f64], w: usize) -> Result<Vec<f64>, Undefined> {
    at_least((w as u64).saturating_mul(2).saturating_add(1), series.len() as u64)?;
    // Running sums are taken from x₁, so that a large offset costs no digits.
    let origin = series[0];
    let mut sums = vec![0.0; series.len() + 1];
    for (i, x) in series.iter().enumerate() {
        sums[i + 1] = sums[i] + (x - origin);
    }
    (0..series.len() - w)
        .map(|i| {
            let reach = w.min(i);
            finite(origin + (sums[i + reach + 1] - sums[i - reach]) / (2 * reach + 1) as f64)
        })
        .collect()
}
