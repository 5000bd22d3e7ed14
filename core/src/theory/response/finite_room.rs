//! M/M/c/K, by uniformisation: a clock ticks as a Poisson process of rate cμ.
//!
//! A customer in place j of the queue waits for j ticks. Once in service, each tick is this
//! customer's departure with probability 1/c. Whereabouts after m ticks are thus a short recursion,
//! and those at age t are their average over a Poisson number of ticks of mean cμt. Every term is
//! positive, so no digits cancel.

use libm::pow;

use super::Whereabouts;
use crate::theory::NoAnswer;
use crate::theory::occupancy::Occupancy;
use crate::theory::station::Station;

/// Poisson terms below this, next to the largest, are left out.
const NEGLIGIBLE: f64 = 1e-18;

#[derive(Clone, Debug)]
pub struct FiniteRoom {
    tick_rate: f64,
    /// 1 − 1/c.
    stays: f64,
    /// (waiting, in service) after 0, 1, 2, … ticks, until nobody is left waiting.
    after: Vec<(f64, f64)>,
    /// The mean number of ticks by which all but a negligible share have left.
    all_gone: f64,
}

impl FiniteRoom {
    pub fn new(station: &Station) -> Result<Self, NoAnswer> {
        // places[j] is the weight of taking place j; place 0 is a server.
        let mut places = vec![0.0];
        for (found, p) in Occupancy::of(station)?.states() {
            if Some(found) != station.capacity {
                let place = (found + 1).saturating_sub(station.servers) as usize;
                places.resize(place + 1, 0.0);
                places[place] += p;
            }
        }
        let admitted: f64 = places.iter().sum();
        let servers = f64::from(station.servers);
        let stays = 1.0 - 1.0 / servers;
        let mut after = vec![(0.0, 0.0); places.len()];
        let (mut waiting, mut in_service) = (0.0, 0.0);
        for (entry, p) in after.iter_mut().zip(&places).rev() {
            entry.0 = waiting;
            waiting += p / admitted;
        }
        for (entry, p) in after.iter_mut().zip(&places) {
            in_service = in_service * stays + p / admitted;
            entry.1 = in_service;
        }
        let all_gone = 2.0 * (after.len() as f64 + 50.0 * servers);
        Ok(Self { tick_rate: station.full_rate(), stays, after, all_gone })
    }

    pub(super) fn at(&self, t: f64) -> Whereabouts {
        let mean = self.tick_rate * t;
        if mean > self.all_gone {
            return Whereabouts { waiting: 0.0, in_service: 0.0 };
        }
        // Walk down from the likeliest number of ticks to the first that counts, then sum upwards.
        let (mut ticks, mut weight) = (mean as usize, 1.0);
        while ticks > 0 && weight > NEGLIGIBLE {
            weight *= ticks as f64 / mean;
            ticks -= 1;
        }
        let last = self.after.len() - 1;
        let mut state = self.after[ticks.min(last)];
        state.1 *= pow(self.stays, ticks.saturating_sub(last) as f64);
        let [mut total, mut waiting, mut in_service] = [0.0; 3];
        while (ticks as f64) < mean || weight > NEGLIGIBLE {
            total += weight;
            waiting += weight * state.0;
            in_service += weight * state.1;
            ticks += 1;
            weight *= mean / ticks as f64;
            state = self.after.get(ticks).copied().unwrap_or((0.0, state.1 * self.stays));
        }
        Whereabouts { waiting: waiting / total, in_service: in_service / total }
    }
}
