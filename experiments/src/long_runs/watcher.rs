//! What a long run tells of its customers, in the same words for a station and for a network.

use super::long_run;
use crate::engine::{Observer, Scene, Simulation};
use crate::models::network;
use crate::models::network::Network;
use crate::models::station::{Fact, Station};

/// Times are in the reader's unit.
pub trait Watcher {
    /// The clock has moved, and so many were `present` until now.
    fn advanced(&mut self, _now: f64, _present: u64) {}
    /// After the warm-up.
    fn completed(&mut self, _response: f64) {}
    /// After the warm-up, the system is empty and starts afresh.
    fn emptied(&mut self) {}
    /// The stop time has come.
    fn closed(&mut self) {}
    /// Whether the watcher uses any of these calls. If not, a network spares them.
    fn is_watching(&self) -> bool {
        true
    }
}

/// The observer that feeds a watcher.
pub(super) struct Feed<'a, W>(pub &'a mut W);

impl Watcher for () {
    fn is_watching(&self) -> bool {
        false
    }
}

impl<W: Watcher> Observer<Station> for Feed<'_, W> {
    #[inline(always)]
    fn observe(&mut self, fact: Fact, Scene { model: station, now, .. }: Scene<'_, Station>) {
        let (served, warmup) = (station.facility.counts.served, station.spec().warmup);
        match fact {
            Fact::Advanced { .. } => self.0.advanced(station.scale().read(now), station.facility.present() as u64),
            Fact::Departed { response, .. } if served > warmup => self.0.completed(station.scale().read(response)),
            Fact::LeftIdle { .. } if station.facility.present() == 0 && served >= warmup => self.0.emptied(),
            Fact::Closed => self.0.closed(),
            _ => {}
        }
    }
}

/// The observer that feeds a network's watcher, if that is watching.
struct NetworkFeed<'a>(Option<&'a mut dyn Watcher>);

impl Observer<Network> for NetworkFeed<'_> {
    #[inline(always)]
    fn observe(&mut self, fact: network::Fact, Scene { model: network, now, .. }: Scene<'_, Network>) {
        let Some(watcher) = &mut self.0 else { return };
        match fact {
            network::Fact::Advanced { .. } => watcher.advanced(network.scale().read(now), network.present()),
            network::Fact::Completed { response, .. } => {
                let (spec, completed) = (network.spec(), network.totals.completed);
                if completed > spec.warmup {
                    watcher.completed(network.scale().read(response));
                }
                // At the end of a cycle, the customer has yet to be admitted where it will think.
                let is_empty = network.present() == u64::from(spec.cycle.is_some());
                if is_empty && completed >= spec.warmup && spec.regenerates() {
                    watcher.emptied();
                }
            }
            network::Fact::Closed => watcher.closed(),
            _ => {}
        }
    }
}

/// Runs a slice of events, with one copy of the network's routines for all watchers.
pub fn advance(simulation: &mut Simulation<Network>, watcher: &mut dyn Watcher) -> Result<bool, network::Fault> {
    simulation.run(long_run::SLICE, &mut NetworkFeed(watcher.is_watching().then_some(watcher)))
}
