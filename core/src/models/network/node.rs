//! A station of a network as it stands: the lone station's facility, and what a network adds to it.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Deref;

use super::lanes::Lanes;
use super::sharing::Sharing;
use super::{Choice, Discipline, Station};
use crate::models::station::{Facility, Queue};
use crate::stats::time_average::TimeAverage;

#[derive(Clone)]
pub struct Node {
    pub(super) facility: Facility<Lanes>,
    /// For each server whose customer is done and cannot leave, the station that it waits for.
    pub blocked: BTreeMap<u32, usize>,
    /// The (station, server) of those who wait for room here, in order.
    pub(super) knocking: VecDeque<(usize, u32)>,
    pub(super) sharing: Sharing,
    /// The number of servers at work. A blocked one is busy, but not at work.
    working: TimeAverage,
    /// For each of some unequal servers, the time that its finished services took.
    worked: Vec<f64>,
    /// Unless the lowest-numbered is the one to take, the idle servers in order of preference.
    idle: Option<VecDeque<u32>>,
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

impl Deref for Node {
    type Target = Facility<Lanes>;

    #[inline]
    fn deref(&self) -> &Facility<Lanes> {
        &self.facility
    }
}

impl Node {
    pub fn new(station: &Station) -> Self {
        let chooses = matches!(station.choice, Choice::Random | Choice::LongestIdle) || !station.ranks.is_empty();
        let idle = station.servers.filter(|_| chooses).map(|servers| {
            let mut idle = VecDeque::from_iter(0..servers);
            (0..).zip(&station.ranks).for_each(|(server, &rank)| idle[rank] = server);
            idle
        });
        Self {
            // A server takes no memory until it is first used, since a run that is stepped is copied many times.
            facility: Facility::new(Lanes::of(station), 0),
            blocked: BTreeMap::new(),
            knocking: VecDeque::new(),
            sharing: Sharing::default(),
            working: TimeAverage::default(),
            worked: vec![0.0; station.server_names.len()],
            idle,
            starts: vec![0; station.levels.len().max(station.server_names.len())],
        }
    }

    #[inline]
    pub fn at_work(&self, station: &Station) -> usize {
        (self.busy() - self.blocked.len()).min(station.servers.map_or(usize::MAX, |servers| servers as usize))
    }

    pub(super) fn areas(&self, station: &Station, now: f64) -> Areas {
        let closed = |mut average: TimeAverage, level: usize| {
            average.hold(level as f64, now);
            average.area()
        };
        let working = closed(self.working, self.at_work(station));
        let held = closed(self.sums.busy, self.busy()) - working;
        let waiting = closed(self.sums.waiting, self.queue.length()) + held.max(0.0);
        Areas { span: now - self.working.since(), working, waiting }
    }

    /// Brings the accounts up to `now`. A station is visited only when something is about to change there.
    #[inline]
    pub fn update_areas(&mut self, station: &Station, now: f64) {
        if let (Discipline::Sharing, Some(processors)) = (station.discipline, station.servers) {
            self.sharing.advance(now - self.working.until(), processors);
        }
        self.facility.update_areas(now);
        self.working.hold(self.at_work(station) as f64, now);
    }

    pub(super) fn restart_sums(&mut self, station: &Station, now: f64) {
        self.update_areas(station, now);
        self.facility.restart_sums(now);
        self.working = TimeAverage::starting_at(now);
        self.worked.fill(0.0);
    }

    /// Takes the server that the station's rule chooses. `uniform` is called only to choose among several.
    #[inline]
    pub(super) fn seize(&mut self, station: &Station, uniform: impl FnOnce() -> f64) -> Option<u32> {
        let Some(idle) = &mut self.idle else {
            let has_unused = station.never_queues() || station.servers > Some(self.facility.servers.len() as u32);
            return self.facility.seize_first().or_else(|| has_unused.then(|| self.facility.seize_new()));
        };
        let draws = station.choice == Choice::Random && idle.len() > 1;
        let server = idle.remove(if draws { (uniform() * idle.len() as f64) as usize } else { 0 })?;
        while self.facility.servers.len() <= server as usize {
            self.facility.seize_new();
        }
        Some(server)
    }

    #[inline]
    pub(super) fn release(&mut self, station: &Station, server: u32) {
        let rank = |server: u32| station.ranks.get(server as usize).copied().unwrap_or(server as usize);
        match &mut self.idle {
            None => self.facility.release(server),
            Some(idle) if station.choice == Choice::LongestIdle => idle.push_back(server),
            Some(idle) => idle.insert(idle.partition_point(|&other| rank(other) < rank(server)), server),
        }
    }

    #[inline]
    pub(super) fn finish_work(&mut self, server: u32, now: f64) {
        if !self.worked.is_empty() {
            self.worked[server as usize] = self.worked_by(server, now);
        }
    }

    /// How long one of some unequal servers has been at work since the warm-up.
    pub fn worked_by(&self, server: u32, now: f64) -> f64 {
        let under_way =
            self.servers.get(server as usize).copied().flatten().filter(|_| !self.blocked.contains_key(&server));
        self.worked[server as usize] + under_way.map_or(0.0, |service| now - service.start.max(self.working.since()))
    }
}
