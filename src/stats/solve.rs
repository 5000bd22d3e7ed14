//! Inverts a monotone function by bisection, which is how every quantile of a law is found.

/// The smallest x > 0, to the last bit, at which `reached` holds; `None` if there is none.
///
/// `reached` must be false up to some point and true beyond it. `guess` > 0 gives the scale.
pub fn first_where(guess: f64, reached: &dyn Fn(f64) -> bool) -> Option<f64> {
    let (mut low, mut high) = (0.0, guess);
    while !reached(high) {
        (low, high) = (high, 2.0 * high);
        if high <= low || !high.is_finite() {
            return None;
        }
    }
    loop {
        let middle = low + (high - low) / 2.0;
        if middle <= low || middle >= high {
            return Some(high);
        }
        if reached(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
}
