//! Stations that differ from a given one in a single respect.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::models::station::{Arrivals, Durations, Spec, Stop};
use crate::random::law::Law;
use crate::stats::tally::Tally;

/// How to make one. It is small, where the station itself may hold long lists.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Variant {
    Same,
    Stretched(f64),
    Variability(f64),
}

impl Variant {
    pub fn of(self, spec: &Rc<Spec>) -> Rc<Spec> {
        match self {
            Self::Same => spec.clone(),
            Self::Stretched(factor) => stretched(spec, factor).into(),
            Self::Variability(scv) => with_variability(spec, scv).into(),
        }
    }
}

/// The times between arrivals, even if dates were given.
pub fn gaps(spec: &Spec) -> Durations {
    match &spec.arrivals {
        Arrivals::Gaps(gaps) => gaps.clone(),
        Arrivals::Dates(dates) => {
            let before = [0.0].iter().chain(dates.iter());
            Durations::List(dates.iter().zip(before).map(|(date, before)| date - before).collect())
        }
    }
}

/// ρ, unless the gaps or the services are too close to 0 to be stretched or fitted.
pub fn load(spec: &Spec) -> Option<f64> {
    let (gap, service) = (gaps(spec).mean(), spec.services.mean());
    (gap.min(service) >= 1e-30).then(|| service / gap / f64::from(spec.servers))
}

/// The squared coefficient of variation: variance / mean².
pub fn variability(durations: &Durations) -> Option<f64> {
    let variance = match durations {
        Durations::Law(law) => law.variance(),
        Durations::List(values) => values.iter().copied().collect::<Tally>().variance().ok()?,
    };
    Some(variance / (durations.mean() * durations.mean())).filter(|scv| scv.is_finite())
}

/// The same pattern of arrivals, with every gap multiplied by `factor`.
fn stretched(spec: &Spec, factor: f64) -> Spec {
    let gaps = match gaps(spec) {
        Durations::List(gaps) => Durations::List(gaps.iter().map(|gap| gap * factor).collect()),
        Durations::Law(law) => Durations::Law(law.scaled(factor)),
    };
    Spec { arrivals: Arrivals::Gaps(gaps), ..spec.clone() }
}

/// The same mean service, from a law of variability `scv`: 0, 1/k, or anything above 1.
fn with_variability(spec: &Spec, scv: f64) -> Spec {
    let mean = spec.services.mean();
    let law = if scv == 0.0 {
        Law::Constant(mean)
    } else if scv <= 1.0 {
        Law::Erlang { stages: (1.0 / scv).round() as u32, mean }
    } else {
        // Each of the two exponentials brings half of the mean.
        let p = (1.0 + ((scv - 1.0) / (scv + 1.0)).sqrt()) / 2.0;
        Law::Hyperexponential { p, means: [mean / (2.0 * p), mean / (2.0 * (1.0 - p))] }
    };
    Spec { services: Durations::Law(law), ..spec.clone() }
}

/// Exponential gaps and services of the same means, for a run of so many `departures`.
pub fn fitted(spec: &Spec, departures: u64) -> Spec {
    let exponential = |durations: &Durations| Durations::Law(Law::Exponential { rate: 1.0 / durations.mean() });
    Spec {
        arrivals: Arrivals::Gaps(exponential(&gaps(spec))),
        services: exponential(&spec.services),
        stop: Stop { departures: Some(departures), ..Stop::default() },
        ..spec.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::verification::cross_checks::equal;

    #[test]
    fn each_variant_changes_one_thing() {
        let spec = Spec::plain(Arrivals::Dates([2.0, 3.0, 12.0].into()), Durations::List([1.0, 2.0, 3.0].into()));
        assert_eq!((load(&spec), load(&stretched(&spec, 2.0))), (Some(0.5), Some(0.25)));
        assert_eq!(variability(&spec.services), Some(0.25));
        assert_eq!(load(&fitted(&spec, 3)), Some(0.5));
        for scv in [0.0, 0.25, 1.0, 4.0] {
            let services = with_variability(&spec, scv).services;
            assert!(equal(services.mean(), 2.0) && equal(variability(&services).unwrap(), scv), "{scv}");
        }
    }
}
