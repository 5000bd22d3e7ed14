//! M/M/c with exponential patience of rate θ.
//!
//! The wait that an arrival is offered, when not 0, has a density proportional to
//! exp(λ (1 − exp(−θw)) / θ − cμw), and the customer lasts that long with probability exp(−θw).
//! The product has one smooth peak and no elementary integral, so it is integrated numerically.

use libm::{exp, expm1, log};

use super::Whereabouts;
use crate::stats::solve::first_where;
use crate::theory::station::Station;

/// An integrand is dropped where it is below exp(−36) ≈ 2 × 10⁻¹⁶ of its peak.
const DEPTH: f64 = 36.0;

#[derive(Clone, Debug)]
pub struct Impatient {
    waited: f64,
    service_rate: f64,
    shape: Shape,
    /// The waits that are not negligible, and the area under the shape between them.
    shortest: f64,
    longest: f64,
    area: f64,
}

/// The logarithm of the wait's density, measured from its peak.
#[derive(Clone, Debug)]
struct Shape {
    theta: f64,
    peak: f64,
    /// λ exp(−θ peak).
    rise: f64,
    /// cμ + θ.
    fall: f64,
}

impl Shape {
    fn at(&self, w: f64) -> f64 {
        let from_peak = w - self.peak;
        -self.rise * expm1(-self.theta * from_peak) / self.theta - self.fall * from_peak
    }
}

impl Impatient {
    pub fn new(station: &Station, waited: f64) -> Self {
        let theta = station.abandonment_rate();
        let fall = station.full_rate() + theta;
        let rise = station.arrival_rate.min(fall);
        let peak = log(station.arrival_rate / rise) / theta;
        let shape = Shape { theta, peak, rise, fall };
        let reach = |side: f64| first_where(1.0 / fall, &|gap| shape.at(peak + side * gap) < -DEPTH).unwrap_or(0.0);
        let (shortest, longest) = ((peak - reach(-1.0)).max(0.0), peak + reach(1.0));
        let area = integral(shortest, longest, &|w| exp(shape.at(w)));
        Self { waited, service_rate: 1.0 / station.mean_service, shape, shortest, longest, area }
    }

    pub(super) fn at(&self, t: f64) -> Whereabouts {
        let Self { waited, service_rate, shortest, longest, .. } = *self;
        let waiting = integral(t.max(shortest), longest, &|w| exp(self.shape.at(w)));
        let earliest_start = shortest.max(t - DEPTH / service_rate);
        let started = integral(earliest_start, t.min(longest), &|w| exp(self.shape.at(w) - service_rate * (t - w)));
        Whereabouts {
            waiting: waited * waiting / self.area,
            in_service: (1.0 - waited) * exp(-service_rate * t) + waited * started / self.area,
        }
    }
}

/// Gauss and Legendre's five-point rule on equal panels; 0 if the range is empty.
fn integral(from: f64, to: f64, f: &dyn Fn(f64) -> f64) -> f64 {
    const PANELS: u32 = 40;
    const NODES: [(f64, f64); 5] = [
        (-0.906_179_845_938_664, 0.236_926_885_056_189_08),
        (-0.538_469_310_105_683_1, 0.478_628_670_499_366_47),
        (0.0, 128.0 / 225.0),
        (0.538_469_310_105_683_1, 0.478_628_670_499_366_47),
        (0.906_179_845_938_664, 0.236_926_885_056_189_08),
    ];
    if from >= to {
        return 0.0;
    }
    let half = (to - from) / f64::from(2 * PANELS);
    let panel = |i: u32| -> f64 {
        let middle = from + half * f64::from(2 * i + 1);
        NODES.iter().map(|(x, weight)| weight * f(middle + half * x)).sum()
    };
    half * (0..PANELS).map(panel).sum::<f64>()
}
