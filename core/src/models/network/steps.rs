//! The steps that a network's routines are made of.
//!
//! Those that every customer goes through are inlined. Those that only some networks need are marked `cold`.

use super::sampler::Purpose;
use super::{Event, Fact, Fault, MOST_AT_ONCE, MOST_PRESENT, Network, Place, Route, Services, Spec, Ticket};
use crate::engine::{Executive, Rank};
use crate::models::durations::{Draw, Durations};
use crate::models::station::{Arrivals, Customer, Queue};
use crate::random::distribution::pick;

/// Coming and going.
impl Network {
    #[inline(always)]
    pub(super) fn enter(
        &mut self,
        class: usize,
        source: Option<usize>,
        executive: &mut impl Executive<Self>,
    ) -> Result<Ticket, Fault> {
        if self.totals.inside == MOST_PRESENT {
            return Err(Fault::QueueTooLong { station: self.fullest_station() });
        }
        let totals = &mut self.totals;
        totals.entered += 1;
        totals.inside += 1;
        totals.entered_by_class[class] += 1;
        let (customer, rank) = (totals.entered, totals.entered_by_class[class]);
        executive.report(self, Fact::Entered { customer, class, source });
        Ok(Ticket { customer, rank, class, level: 0, since: executive.now() })
    }

    #[cold]
    fn fullest_station(&self) -> usize {
        (0..self.nodes.len()).max_by_key(|&station| self.nodes[station].facility.present()).unwrap_or(0)
    }

    /// Schedules a source's `rank`-th arrival, unless its list or its rates have ended or the doors have closed.
    #[inline(always)]
    pub(super) fn schedule_arrival(
        &mut self,
        spec: &Spec,
        source: usize,
        rank: u64,
        executive: &mut impl Executive<Self>,
    ) -> Result<(), Fault> {
        let (scale, now) = (self.scale(), executive.now());
        let next = if spec.stop.arrivals == Some(self.totals.entered - spec.present.len() as u64) {
            self.next_arrivals.iter_mut().filter_map(Option::take).for_each(|notice| executive.cancel(notice));
            None
        } else if let Some(interarrival) = self.sampler.drawn_ahead((source, Purpose::Interarrival)) {
            Some((now + interarrival.duration, interarrival))
        } else {
            self.next_arrival(spec, source, rank, now)?
        };
        if let Some((time, interarrival)) =
            next.filter(|(time, _)| spec.stop.close.is_none_or(|close| *time <= scale.typed(close)))
        {
            let notice = schedule(spec, time, Event::Arrival { source, rank }, executive);
            if spec.stop.arrivals.is_some() {
                self.next_arrivals[source] = Some(notice);
            }
            executive.report(self, Fact::ArrivalScheduled { source, time, interarrival });
        } else {
            executive.report(self, Fact::NoMoreArrivals { source });
        }
        Ok(())
    }

    /// The time of a source's `rank`-th arrival and the interarrival time that leads to it, if it ever comes.
    #[cold]
    fn next_arrival(&mut self, spec: &Spec, source: usize, rank: u64, now: f64) -> Result<Option<(f64, Draw)>, Fault> {
        let (rules, scale, stream) = (&spec.sources[source], self.scale(), (source, Purpose::Interarrival));
        let timed = |time: f64| (scale.typed(time), Draw { duration: scale.typed(time) - now, uniform: None });
        Ok(match (&rules.arrivals, rules.first) {
            (Arrivals::Times(times), _) => times.get(rank as usize - 1).copied().map(timed),
            (_, Some(first)) if rank == 1 => Some(timed(first)),
            (Arrivals::Interarrivals(interarrivals), first) => {
                let place = rank - u64::from(first.is_some());
                let interarrival = self.sampler.draw(spec, stream, (interarrivals, rules.given.as_ref()), place)?;
                if rules.given.is_none() {
                    self.sampler.draw_ahead(spec, stream, interarrivals);
                }
                interarrival.map(|interarrival| (now + interarrival.duration, interarrival))
            }
            (Arrivals::Rates(rates), _) => {
                let unit = (rules.arrivals.drawn().expect("rates draw an exponential"), rules.given.as_ref());
                self.sampler.draw(spec, stream, unit, rank)?.and_then(|draw| {
                    let time = scale.drawn(rates.next_arrival(scale.read(now), scale.read(draw.duration))).max(now);
                    time.is_finite().then_some((time, Draw { duration: time - now, ..draw }))
                })
            }
        })
    }

    /// One of some `branches`, with the uniform that chose it if there were several.
    #[inline(always)]
    pub(super) fn pick<T: Copy>(
        &mut self,
        spec: &Spec,
        (at, purpose): (usize, Purpose),
        branches: &[(f64, T)],
    ) -> (T, Option<f64>) {
        if let [(_, only)] = branches {
            return (*only, None);
        }
        let uniform = self.sampler.uniform(spec, at, purpose);
        (branches[pick(branches.iter().map(|branch| branch.0), uniform)].1, Some(uniform))
    }

    #[inline(always)]
    pub(super) fn route(
        &mut self,
        spec: &Spec,
        from: Place,
        ticket: Ticket,
        executive: &mut impl Executive<Self>,
    ) -> Place {
        let place = match from {
            Place::Station(station) => spec.sources.len() + station,
            Place::Source(index) | Place::Sink(index) => index,
        };
        let (to, uniform) = match self.only_routes[place] {
            Some(to) => (to, None),
            None => self.choose_route(spec, from, ticket.class),
        };
        executive.report(self, Fact::Routed { customer: ticket.customer, to, uniform });
        to
    }

    /// Where a customer of this `class` goes, with the uniform that chose it if one did.
    #[cold]
    fn choose_route(&mut self, spec: &Spec, from: Place, class: usize) -> (Place, Option<f64>) {
        let stream = match from {
            Place::Station(station) => (station, Purpose::RouteFromStation),
            Place::Source(index) | Place::Sink(index) => (index, Purpose::RouteFromSource),
        };
        match spec.route(from, class).expect("a class that can come here has a route") {
            Route::Random(branches) => self.pick(spec, stream, branches),
            Route::Shortest(stations) => {
                // One who is leaving a station does not count itself there.
                let others = |station: usize| {
                    self.nodes[station].facility.present() - usize::from(from == Place::Station(station))
                };
                (Place::Station(spec.shortest(stations, others)), None)
            }
        }
    }

    #[inline(always)]
    pub(super) fn complete(&mut self, spec: &Spec, ticket: Ticket, at: Place, executive: &mut impl Executive<Self>) {
        let (now, totals) = (executive.now(), &mut self.totals);
        totals.completed += 1;
        totals.responses[ticket.class].0 += 1;
        totals.responses[ticket.class].1 += now - ticket.since;
        if totals.completed == spec.warmup {
            self.end_warmup(spec, now);
        }
        if let Place::Sink(sink) = at {
            self.totals.inside -= 1;
            self.totals.by_sink[sink] += 1;
            self.stop_if((Some(at), self.totals.by_sink[sink]), spec.stop.rule.departures, executive);
        }
        self.stop_if((None, self.totals.completed), spec.stop.rule.departures, executive);
        let Ticket { customer, class, since, .. } = ticket;
        executive.report(self, Fact::Completed { customer, class, at, response: now - since });
    }

    #[cold]
    fn end_warmup(&mut self, spec: &Spec, now: f64) {
        self.totals.responses.fill((0, 0.0));
        self.nodes.iter_mut().zip(&spec.stations).for_each(|(node, station)| node.restart_sums(station, now));
    }
}

/// Waiting and being served.
impl Network {
    #[inline(always)]
    pub(super) fn join_queue(
        &mut self,
        spec: &Spec,
        station: usize,
        mut waiting: Customer<Ticket>,
        executive: &mut impl Executive<Self>,
    ) -> Result<(), Fault> {
        let customer = waiting.ticket.customer;
        let mut timer = None;
        if let Some(durations) = &spec.stations[station].patience {
            let patience = self.draw_patience(spec, station, durations, customer)?;
            let event = Event::Abandonment { station, visit: waiting.number, customer };
            waiting.timer = Some(schedule(spec, executive.now() + patience.duration, event, executive).into());
            timer = Some(Fact::TimerSet { customer, patience });
        }
        self.nodes[station].facility.queue.join(waiting);
        executive.report(self, Fact::Queued { station, customer });
        timer.inspect(|&fact| executive.report(self, fact));
        Ok(())
    }

    #[cold]
    fn draw_patience(
        &mut self,
        spec: &Spec,
        station: usize,
        durations: &Durations,
        customer: u64,
    ) -> Result<Draw, Fault> {
        let patience = self.sampler.draw(spec, (station, Purpose::Patience), (durations, None), customer)?;
        patience.ok_or(Fault::ListTooShort { station, patience: true, place: customer })
    }

    #[inline(always)]
    pub(super) fn leave_queue(
        &mut self,
        station: usize,
        executive: &mut impl Executive<Self>,
    ) -> Option<Customer<Ticket>> {
        let called = self.nodes[station].facility.queue.call()?;
        executive.report(self, Fact::Called { station, customer: called.ticket.customer });
        if let Some(timer) = called.timer {
            executive.cancel(timer.into());
            executive.report(self, Fact::TimerCancelled { customer: called.ticket.customer });
        }
        Some(called)
    }

    #[inline(always)]
    pub(super) fn start_service(
        &mut self,
        spec: &Spec,
        station: usize,
        called: Customer<Ticket>,
        server: u32,
        executive: &mut impl Executive<Self>,
    ) -> Result<(), Fault> {
        let (rules, now, Ticket { customer, class, .. }) = (&spec.stations[station], executive.now(), called.ticket);
        self.stop_if(
            (Some(Place::Station(station)), self.nodes[station].facility.counts.started + 1),
            spec.stop.rule.starts,
            executive,
        );
        let service = match self.sampler.drawn_ahead((station, Purpose::Service)) {
            Some(service) => Some(service),
            None => {
                let place = self.place_in_list(spec, station, called.ticket, server);
                self.service_time(spec, (station, server), class, place, now)?
            }
        };

        let shares = rules.shares();
        let end = service.filter(|_| !shares).map(|service| now + service.duration);
        let seat = self.nodes[station].seat(server);
        let wait = self.nodes[station].facility.start_service(called, seat, now, end.unwrap_or(f64::INFINITY));
        if let Some(end) = end {
            schedule(spec, end, Event::Departure { station, server, customer }, executive);
        }
        executive.report(self, Fact::Started { station, customer, class, wait, server, service });
        if let Some(service) = service.filter(|_| shares) {
            self.nodes[station].sharing.add(service.duration, customer, server);
            self.share_out(spec, station, executive);
        }
        Ok(())
    }

    /// A service that starts as the run ends needs no duration, and has none if its list has ended.
    #[cold]
    fn service_time(
        &mut self,
        spec: &Spec,
        (station, server): (usize, u32),
        class: usize,
        place: u64,
        now: f64,
    ) -> Result<Option<Draw>, Fault> {
        let (rules, stream) = (&spec.stations[station], (station, Purpose::Service));
        let durations = (rules.services.of(class, server), rules.given.as_ref());
        let service = self.sampler.draw(spec, stream, durations, place)?;
        if service.is_none() && !self.stopping && spec.stop.rule.time.is_none_or(|time| self.scale().typed(time) > now)
        {
            return Err(Fault::ListTooShort { station, patience: false, place });
        }
        if let (Services::Alike(durations), None) = (&rules.services, &rules.given) {
            self.sampler.draw_ahead(spec, stream, durations);
        }
        Ok(service)
    }

    /// Which value of a list this service takes, from 1.
    #[inline(always)]
    fn place_in_list(&mut self, spec: &Spec, station: usize, ticket: Ticket, server: u32) -> u64 {
        let (rules, node) = (&spec.stations[station], &mut self.nodes[station]);
        // Given digits are one list, whichever table reads them.
        let own_list = match rules.services {
            Services::ByClass(_) if rules.given.is_none() => Some((ticket.class, ticket.rank)),
            Services::ByServer(_) if rules.given.is_none() => Some((server as usize, ticket.customer)),
            _ => None,
        };
        match (own_list, rules.by_start) {
            (None, false) => ticket.customer,
            (None, true) => node.facility.counts.started + 1,
            (Some((_, place)), false) => place,
            (Some((list, _)), true) => {
                node.starts[list] += 1;
                node.starts[list]
            }
        }
    }

    /// The server's work is done, though its customer may not be able to leave yet.
    #[inline(always)]
    pub(super) fn finish_work(
        &mut self,
        spec: &Spec,
        station: usize,
        server: u32,
        executive: &mut impl Executive<Self>,
    ) -> Ticket {
        let node = self.node(spec, station, executive.now());
        let ticket = node.service(server).expect("only a busy server has a departure scheduled").ticket;
        node.finish_work(server, executive.now());
        if spec.stations[station].shares() {
            node.sharing.remove_first();
            self.share_out(spec, station, executive);
        }
        ticket
    }

    #[inline(always)]
    pub(super) fn end_service(
        &mut self,
        spec: &Spec,
        station: usize,
        server: u32,
        executive: &mut impl Executive<Self>,
    ) -> Ticket {
        let seat = self.nodes[station].seat(server);
        let mut ticket = self.nodes[station].facility.end_service(seat, executive.now()).ticket;
        if spec.thinking() == Some(station) {
            ticket.since = executive.now();
        }
        self.stop_if(
            (Some(Place::Station(station)), self.nodes[station].facility.counts.served),
            spec.stop.rule.departures,
            executive,
        );
        executive.report(self, Fact::Departed { station, customer: ticket.customer });
        ticket
    }

    /// Replaces the notice of a shared processor's next departure.
    #[cold]
    fn share_out(&mut self, spec: &Spec, station: usize, executive: &mut impl Executive<Self>) {
        self.nodes[station].sharing.notice.take().inspect(|&notice| executive.cancel(notice));
        let sharing = &self.nodes[station].sharing;
        if let Some((delay, customer, server)) = sharing.next(spec.stations[station].servers.unwrap_or(1)) {
            let (time, among) = (executive.now() + delay, sharing.among());
            let notice = schedule(spec, time, Event::Departure { station, server, customer }, executive);
            self.nodes[station].sharing.notice = Some(notice);
            executive.report(self, Fact::Shared { station, among, time });
        }
    }
}

/// Stopping.
impl Network {
    /// Stops the run if the `count` made at this place is the one that the stop rule waits for.
    #[inline]
    fn stop_if(
        &mut self,
        (at, count): (Option<Place>, u64),
        wanted: Option<u64>,
        executive: &mut impl Executive<Self>,
    ) {
        if wanted == Some(count) && self.spec.stop.at == at {
            self.stopping = true;
            executive.stop();
        }
    }

    #[inline]
    pub(super) fn watch_the_clock(&mut self, event: Event, now: f64) -> Result<(), Fault> {
        let is_stuck = self.guard.trips(now, MOST_AT_ONCE);
        match event {
            _ if !is_stuck => Ok(()),
            Event::Arrival { source, .. } => Err(Fault::Stalled { at: Place::Source(source) }),
            Event::Departure { station, .. } | Event::Abandonment { station, .. } => {
                Err(Fault::Stalled { at: Place::Station(station) })
            }
            Event::Close => Ok(()),
        }
    }
}

#[inline(always)]
pub(super) fn schedule(spec: &Spec, time: f64, event: Event, executive: &mut impl Executive<Network>) -> Rank {
    executive.schedule(time, spec.priority(event), event)
}
