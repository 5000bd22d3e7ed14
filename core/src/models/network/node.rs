//! A station of a network as it stands: the lone station's facility, and what a network adds to it.

use std::collections::{BTreeMap, VecDeque};

use super::lanes::Lanes;
use super::pool::Pool;
use super::sharing::Sharing;
use super::{Discipline, Station, Ticket};
use crate::models::station::{Facility, Queue, Service};
use crate::stats::integral::Integral;

#[derive(Clone)]
pub struct Node {
    pub facility: Facility<Lanes>,
    /// For each server whose customer is done and cannot leave, the station that it waits for.
    pub blocked: BTreeMap<u32, usize>,
    /// The (station, server) of those who wait for room here, in order.
    pub(super) knocking: VecDeque<(usize, u32)>,
    pub(super) sharing: Sharing,
    /// The number of servers at work. A blocked one is busy, but not at work.
    working: Integral,
    /// Whether every busy server is always at work, so that `working` need not be kept.
    is_plain: bool,
    /// For each of some unequal servers, the time that its finished services took.
    worked: Vec<f64>,
    pool: Option<Pool>,
    /// For each class or server that has a list of its own, the services started.
    pub(super) starts: Vec<u64>,
}

/// Since the warm-up, in the clock's unit.
#[derive(Clone, Copy)]
pub struct Areas {
    pub span: f64,
    /// Under the number of servers at work.
    pub working: f64,
    /// Under the number of the others present: queueing, blocked, or slowed down by sharing.
    pub waiting: f64,
}

impl Node {
    pub fn new(station: &Station, can_block: bool) -> Self {
        Self {
            // A server takes no memory until it is first used, since a run that is stepped is copied many times.
            facility: Facility::new(Lanes::of(station), 0),
            blocked: BTreeMap::new(),
            knocking: VecDeque::new(),
            sharing: Sharing::default(),
            working: Integral::default(),
            is_plain: !can_block && !station.shares(),
            worked: vec![0.0; station.server_names.len()],
            pool: Pool::of(station),
            starts: vec![0; station.levels.len().max(station.server_names.len())],
        }
    }

    #[inline(always)]
    pub fn at_work(&self, station: &Station) -> usize {
        (self.facility.busy() - self.blocked.len()).min(station.servers.map_or(usize::MAX, |servers| servers as usize))
    }

    pub(super) fn areas(&self, station: &Station, now: f64) -> Areas {
        let closed = |mut average: Integral, level: usize| {
            average.hold(level as f64, now);
            average.area()
        };
        let busy = closed(self.facility.sums.busy, self.facility.busy());
        let working = if self.is_plain { busy } else { closed(self.working, self.at_work(station)) };
        let held = busy - working;
        let waiting = closed(self.facility.sums.waiting, self.facility.queue.length()) + held.max(0.0);
        Areas { span: now - self.working.since(), working, waiting }
    }

    /// Brings the accounts up to `now`. A station is visited only when something is about to change there.
    #[inline(always)]
    pub fn update_areas(&mut self, station: &Station, now: f64) {
        self.facility.update_areas(now);
        if !self.is_plain {
            self.update_work(station, now);
        }
    }

    #[cold]
    fn update_work(&mut self, station: &Station, now: f64) {
        if let (Discipline::Sharing, Some(processors)) = (station.discipline, station.servers) {
            self.sharing.advance(now - self.working.until(), processors);
        }
        self.working.hold(self.at_work(station) as f64, now);
    }

    pub(super) fn restart_sums(&mut self, station: &Station, now: f64) {
        self.update_areas(station, now);
        self.facility.restart_sums(now);
        self.working = Integral::starting_at(now);
        self.worked.fill(0.0);
    }

    /// Takes the server that the station's rule chooses. `uniform` is called only to choose among several.
    #[inline(always)]
    pub(super) fn seize(&mut self, station: &Station, uniform: impl FnOnce() -> f64) -> Option<u32> {
        let facility = &mut self.facility;
        match &mut self.pool {
            Some(pool) => {
                pool.seize(station, uniform, || facility.seize_first().unwrap_or_else(|| facility.seize_new()))
            }
            None => {
                let has_unused = station.never_queues() || station.servers > Some(facility.servers.len() as u32);
                facility.seize_first().or_else(|| has_unused.then(|| facility.seize_new()))
            }
        }
    }

    #[inline(always)]
    pub(super) fn release(&mut self, station: &Station, server: u32) {
        self.facility.release(self.seat(server));
        if let Some(pool) = &mut self.pool {
            pool.release(station, server);
        }
    }

    /// The facility's number for a server that has been seized.
    #[inline(always)]
    pub(super) fn seat(&self, server: u32) -> u32 {
        self.pool.as_ref().map_or(server, |pool| pool.seat(server).expect("a server that is seized has a seat"))
    }

    /// What a server is doing, or holds while it is blocked.
    #[inline(always)]
    pub fn service(&self, server: u32) -> Option<&Service<Ticket>> {
        let seat = self.pool.as_ref().map_or(Some(server), |pool| pool.seat(server))?;
        self.facility.servers.get(seat as usize)?.as_ref()
    }

    #[inline(always)]
    pub(super) fn finish_work(&mut self, server: u32, now: f64) {
        if !self.worked.is_empty() {
            self.worked[server as usize] = self.worked_by(server, now);
        }
    }

    /// How long one of some unequal servers has been at work since the warm-up.
    pub fn worked_by(&self, server: u32, now: f64) -> f64 {
        let under_way = self.service(server).filter(|_| !self.blocked.contains_key(&server));
        self.worked[server as usize] + under_way.map_or(0.0, |service| now - service.start.max(self.working.since()))
    }
}
