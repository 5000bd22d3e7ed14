//! A network's measures: of the whole, of each class, of each station and of each sink.

use std::rc::Rc;

use super::meters::{Counter, Level, Meters, Times};
use super::{Ended, Pause, SLICE, Statistic};
use crate::engine::{Observer, Scene, Simulation};
use crate::long_runs::long_run::Halt;
use crate::long_runs::network_runs::MOST_EVENTS_WITHOUT_COMPLETION;
use crate::models::network::{Fact, Network, Place, Spec, Station};

pub struct Probes<'a> {
    meters: &'a mut Meters,
    everyone: Customers,
    present: Level,
    /// Empty if there is one class.
    classes: Vec<Customers>,
    stations: Vec<AtStation>,
    sinks: Vec<Counter>,
}

struct Customers {
    response: Times,
    arrived: Counter,
    served: Counter,
    lost: Counter,
    abandoned: Counter,
}

struct AtStation {
    wait: Times,
    waiting: Level,
    working: Level,
    served: Counter,
    lost: Counter,
    abandoned: Counter,
    /// Empty if there is one class.
    waits_by_class: Vec<Times>,
    /// Empty unless the servers are unequal.
    servers: Vec<Level>,
}

impl Customers {
    fn of(owner: &str, spec: &Spec, meters: &mut Meters) -> Self {
        let response = meters.times(owner, "response");
        let arrived = meters.only_if(!spec.sources.is_empty(), |meters| meters.counter(owner, "arrived"));
        let served = meters.counter(owner, "served");
        meters.measure(owner, "throughput", Statistic::Rate(served));
        let mut unserved = |quantity, can_happen: fn(&Station) -> bool| {
            meters.only_if(spec.stations.iter().any(can_happen), |meters| {
                let counter = meters.counter(owner, quantity);
                meters.measure(owner, quantity, Statistic::Share(counter, arrived));
                counter
            })
        };
        let lost = unserved("lost", |station| station.capacity.is_some());
        Self { response, arrived, served, lost, abandoned: unserved("abandoned", |station| station.patience.is_some()) }
    }

    #[inline(always)]
    fn complete(&self, response: f64, meters: &mut Meters) {
        meters.count(self.served, 1);
        meters.observe(self.response, response);
    }
}

impl AtStation {
    fn of(station: &Station, classes: &[String], meters: &mut Meters) -> Self {
        let (name, queues) = (&*station.name, !station.never_queues());
        let part = |part: &String| format!("{name}.{part}");
        Self {
            wait: meters.only_if(queues, |meters| meters.times(name, "wait")),
            waiting: meters.only_if(station.servers.is_some(), |meters| meters.level(name, "waiting")),
            working: match station.servers {
                Some(servers) => meters.average(name, "utilisation", servers.into()),
                None => meters.level(name, "present"),
            },
            served: meters.counter(name, "served"),
            lost: meters.only_if(station.capacity.is_some(), |meters| meters.counter(name, "lost")),
            abandoned: meters.only_if(station.patience.is_some(), |meters| meters.counter(name, "abandoned")),
            waits_by_class: meters
                .only_if(queues, |meters| classes.iter().map(|class| meters.mean(&part(class), "wait")).collect()),
            servers: station
                .server_names
                .iter()
                .map(|server| meters.average(&part(server), "utilisation", 1.0))
                .collect(),
        }
    }
}

impl<'a> Probes<'a> {
    pub fn of(spec: &Spec, meters: &'a mut Meters) -> Self {
        let everyone = Customers::of("", spec, meters);
        let present = meters.level("", "present");
        let (rule, sinks) = (spec.stop.rule, &spec.sinks);
        let end_varies = rule.time.is_none() || rule.departures.or(rule.starts).is_some();
        meters.only_if(end_varies, |meters| meters.measure("", "end", Statistic::End));

        let classes = if spec.classes.len() > 1 { &spec.classes[..] } else { &[] };
        Self {
            everyone,
            present,
            stations: spec.stations.iter().map(|station| AtStation::of(station, classes, meters)).collect(),
            classes: classes.iter().map(|class| Customers::of(class, spec, meters)).collect(),
            sinks: meters
                .only_if(sinks.len() > 1, |meters| sinks.iter().map(|sink| meters.counter(sink, "served")).collect()),
            meters,
        }
    }

    /// Notes something of a customer, for everyone and for its `class`.
    #[inline(always)]
    fn note(&mut self, class: usize, note: impl Fn(&mut Meters, &Customers)) {
        note(self.meters, &self.everyone);
        self.classes.get(class).inspect(|class| note(self.meters, class));
    }

    /// Takes a station's levels, after a change there.
    #[inline(always)]
    fn look_at(&mut self, station: usize, network: &Network) {
        let (node, probes) = (&network.nodes[station], &self.stations[station]);
        let working = node.at_work(&network.spec().stations[station]);
        self.meters.set(probes.working, working);
        self.meters.set(probes.waiting, node.facility.present() - working);
        if !probes.servers.is_empty() {
            self.look_at_servers(station, network);
        }
    }

    #[cold]
    fn look_at_servers(&mut self, station: usize, network: &Network) {
        let node = &network.nodes[station];
        for (&level, server) in self.stations[station].servers.iter().zip(0..) {
            self.meters.set(level, usize::from(node.service(server).is_some() && !node.blocked.contains_key(&server)));
        }
    }
}

impl Observer<Network> for Probes<'_> {
    #[inline(always)]
    fn observe(&mut self, fact: Fact, Scene { model: network, now, .. }: Scene<'_, Network>) {
        let read = |time| network.scale().read(time);
        match fact {
            Fact::Advanced { .. } => {
                // The routine has yet to change anything, so this number has held since the last event.
                self.meters.set(self.present, network.present() as usize);
                self.meters.advance(read(now));
            }
            Fact::Entered { class, .. } => self.note(class, |meters, customers| meters.count(customers.arrived, 1)),
            Fact::Lost { station, class, .. } => {
                self.meters.count(self.stations[station].lost, 1);
                self.note(class, |meters, customers| meters.count(customers.lost, 1));
            }
            Fact::Abandoned { station, class, .. } => {
                self.meters.count(self.stations[station].abandoned, 1);
                self.note(class, |meters, customers| meters.count(customers.abandoned, 1));
                self.look_at(station, network);
            }
            Fact::Started { station, class, wait, .. } => {
                let probes = &self.stations[station];
                self.meters.observe(probes.wait, read(wait));
                probes.waits_by_class.get(class).inspect(|&&times| self.meters.observe(times, read(wait)));
                self.look_at(station, network);
            }
            Fact::Departed { station, .. } => {
                self.meters.count(self.stations[station].served, 1);
                self.look_at(station, network);
            }
            Fact::Queued { station, .. } | Fact::Blocked { station, .. } => self.look_at(station, network),
            Fact::Completed { class, at, response, .. } => {
                self.everyone.complete(read(response), self.meters);
                self.classes.get(class).inspect(|class| class.complete(read(response), self.meters));
                if let Place::Sink(sink) = at {
                    self.meters.count(self.sinks[sink], 1);
                }
            }
            _ => {}
        }
    }
}

pub fn run(spec: &Rc<Spec>, replication: u32, meters: &mut Meters, pause: Pause<'_>) -> Result<Ended, Halt> {
    let mut probes = Probes::of(spec, meters);
    probes.meters.advance(0.0);
    let mut simulation =
        Simulation::start(Network::new(spec.clone(), replication), &mut probes).map_err(Halt::Network)?;
    let (mut completed, mut last_completion) = (0, 0);
    loop {
        let is_over = simulation.run(SLICE, &mut probes).map_err(Halt::Network)?;
        let (network, events) = (simulation.model(), simulation.steps());
        let time = network.scale().read(simulation.now());
        if let Some(station) = network.deadlock {
            return Err(Halt::Deadlock { station, time });
        }
        if is_over || pause(fraction_done(network, time)).is_break() {
            probes.meters.set(probes.present, network.present() as usize);
            return Ok(Ended { time, events });
        }
        if network.totals.completed > completed {
            (completed, last_completion) = (network.totals.completed, events);
        } else if spec.stop.rule.time.is_none() && events >= last_completion + MOST_EVENTS_WITHOUT_COMPLETION {
            return Err(Halt::NoCompletions);
        }
    }
}

/// By the stop rule that is nearest to being met.
fn fraction_done(network: &Network, time: f64) -> f64 {
    let (stop, totals) = (network.spec().stop, &network.totals);
    let at_station = stop.at.and_then(Place::station).map(|station| network.nodes[station].facility.counts);
    let departed = match stop.at {
        Some(Place::Sink(sink)) => totals.by_sink[sink],
        _ => at_station.map_or(totals.completed, |counts| counts.served),
    };
    let started = at_station.map_or(0, |counts| counts.started);
    let counts = [(departed, stop.rule.departures), (started, stop.rule.starts), (totals.entered, stop.arrivals)];
    let counts = counts.into_iter().filter_map(|(count, all)| Some(count as f64 / all? as f64));
    counts.chain([stop.rule.time, stop.close].into_iter().flatten().map(|end| time / end)).fold(0.0, f64::max)
}
