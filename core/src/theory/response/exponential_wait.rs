//! M/M/c, with or without a deadline τ: a wait that is not 0 has a density proportional to
//! exp(−δw) on [0, τ], where δ = cμ − λ.
//!
//! A customer who starts at age w is still in service at age t with probability exp(−μ (t − w)),
//! so both probabilities are integrals of an exponential.

use libm::exp;

use super::Whereabouts;
use crate::theory::erlang::mean_exp;
use crate::theory::station::Station;

#[derive(Clone, Debug)]
pub struct ExponentialWait {
    waited: f64,
    service_rate: f64,
    spare_rate: f64,
    deadline: f64,
}

impl ExponentialWait {
    pub fn new(station: &Station, waited: f64, deadline: Option<f64>) -> Self {
        let spare_rate = station.spare_rate();
        // No deadline is the same as one so late that exp(−δτ) underflows.
        let deadline = deadline.unwrap_or(750.0 / spare_rate);
        Self { waited, service_rate: 1.0 / station.mean_service, spare_rate, deadline }
    }

    pub(super) fn at(&self, t: f64) -> Whereabouts {
        let Self { waited, service_rate, spare_rate, deadline } = *self;
        let at_once = (1.0 - waited) * exp(-service_rate * t);
        if waited == 0.0 {
            return Whereabouts { waiting: 0.0, in_service: at_once };
        }
        // The logarithm of the wait's density, measured from its peak so that nothing overflows.
        let peak = if spare_rate < 0.0 { deadline } else { 0.0 };
        let wait = |w: f64| -spare_rate * (w - peak);
        let still_served = |w: f64| wait(w) - service_rate * (t - w);
        let scale = waited / (deadline * mean_exp(wait(0.0), wait(deadline)));
        let now = t.min(deadline);
        Whereabouts {
            waiting: scale * (deadline - now) * mean_exp(wait(now), wait(deadline)),
            in_service: at_once + scale * now * mean_exp(still_served(0.0), still_served(now)),
        }
    }
}
