//! A service station: one first-come-first-served queue in front of identical servers.
//!
//! Read `arrival` and `departure` first: they are the two routines of the blackboard.

mod fact;
mod sampler;
mod spec;
#[cfg(test)]
pub mod tests;
mod totals;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::rc::Rc;

pub use fact::{Event, Fact, Fault};
pub use sampler::{Draw, Sampler, Source};
pub use spec::{Arrivals, Durations, Order, Spec, Stop, Ties};
pub use totals::{Counts, Sums};

use crate::engine::{Executive, Model, Rank, TimeScale};

/// An unstable queue is stopped at this length, before it fills the memory.
pub const LONGEST_QUEUE: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Customer {
    pub number: u64,
    pub arrival: f64,
    /// The notice of its abandonment, while it waits.
    pub timer: Option<Rank>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Service {
    pub customer: u64,
    pub arrival: f64,
    pub start: f64,
    pub end: f64,
}

#[derive(Clone)]
pub struct Station {
    spec: Rc<Spec>,
    sampler: Sampler,
    pub queue: VecDeque<Customer>,
    pub servers: Vec<Option<Service>>,
    /// The lowest-numbered idle server takes the next customer.
    idle: BinaryHeap<Reverse<u32>>,
    pub counts: Counts,
    pub sums: Sums,
}

impl Model for Station {
    type Event = Event;
    type Fact = Fact;
    type Fault = Fault;

    fn start(&mut self, executive: &mut impl Executive<Self>) -> Result<(), Fault> {
        self.seat_those_present(executive)?;
        self.schedule_next_arrival(executive)?;
        if let Some(time) = self.spec.stop.time {
            let date = self.scale().typed(time);
            self.schedule(date, Event::Close, executive);
            executive.report(self, Fact::CloseScheduled { date });
        }
        Ok(())
    }

    #[inline]
    fn handle(&mut self, event: Event, executive: &mut impl Executive<Self>) -> Result<(), Fault> {
        // The areas take the state that held until now, so they come before any change.
        self.sums.waiting.hold(self.queue.len() as f64, executive.now());
        self.sums.busy.hold(self.busy() as f64, executive.now());
        executive.report(self, Fact::Advanced { event });
        match event {
            Event::Arrival { customer } => self.arrival(customer, executive)?,
            Event::Departure { server, .. } => self.departure(server, executive)?,
            Event::Abandonment { customer } => self.abandonment(customer, executive),
            Event::Close => {
                executive.stop();
                executive.report(self, Fact::Closed);
            }
        }
        Ok(())
    }
}

/// The event routines.
impl Station {
    #[inline]
    fn arrival(&mut self, number: u64, executive: &mut impl Executive<Self>) -> Result<(), Fault> {
        let customer = Customer { number, arrival: executive.now(), timer: None };
        self.counts.arrived += 1;
        executive.report(self, Fact::Arrived { customer: number });

        if self.spec.order == Order::NextArrival {
            self.schedule_next_arrival(executive)?;
        }
        if let Some(Reverse(server)) = self.idle.pop() {
            self.start_service(customer, server, executive)?;
        } else if self.spec.capacity != Some(self.present() as u64) {
            self.join_queue(customer, executive)?;
        } else {
            self.counts.lost += 1;
            executive.report(self, Fact::Lost { customer: number });
        }
        if self.spec.order == Order::Service {
            self.schedule_next_arrival(executive)?;
        }
        Ok(())
    }

    #[inline]
    fn departure(&mut self, server: u32, executive: &mut impl Executive<Self>) -> Result<(), Fault> {
        self.end_service(server, executive);

        if let Some(customer) = self.leave_queue(executive) {
            self.start_service(customer, server, executive)?;
        } else {
            self.idle.push(Reverse(server));
            executive.report(self, Fact::LeftIdle { server });
        }
        Ok(())
    }

    fn abandonment(&mut self, customer: u64, executive: &mut impl Executive<Self>) {
        let place = self.queue.partition_point(|waiting| waiting.number < customer);
        let waiting = self.queue.remove(place).expect("a timer is cancelled when its customer is called");
        self.counts.abandoned += 1;
        executive.report(self, Fact::Abandoned { customer, wait: executive.now() - waiting.arrival });
    }
}

/// The steps that the routines are made of.
impl Station {
    /// Their waits and responses count from time 0.
    fn seat_those_present(&mut self, executive: &mut impl Executive<Self>) -> Result<(), Fault> {
        for number in 1..=self.spec.present {
            let customer = Customer { number, arrival: 0.0, timer: None };
            self.counts.arrived += 1;
            match self.idle.pop() {
                Some(Reverse(server)) => self.start_service(customer, server, executive)?,
                None => self.join_queue(customer, executive)?,
            }
        }
        Ok(())
    }

    #[inline]
    fn schedule_next_arrival(&mut self, executive: &mut impl Executive<Self>) -> Result<(), Fault> {
        let customer = self.counts.arrived + 1;
        if let Some((date, gap)) = self.sampler.arrival(&self.spec, customer, executive.now())? {
            self.schedule(date, Event::Arrival { customer }, executive);
            executive.report(self, Fact::ArrivalScheduled { customer, date, gap });
        } else {
            executive.report(self, Fact::NoMoreArrivals);
        }
        Ok(())
    }

    #[inline]
    fn join_queue(&mut self, customer: Customer, executive: &mut impl Executive<Self>) -> Result<(), Fault> {
        let place = self.queue.len();
        if place == LONGEST_QUEUE {
            return Err(Fault::QueueTooLong);
        }
        self.queue.push_back(customer);
        let customer = customer.number;
        executive.report(self, Fact::Queued { customer });

        if let Some(patience) = &self.spec.patience {
            let patience = self.sampler.draw(patience, Source::Patience, customer)?;
            let deadline = executive.now() + patience.duration;
            self.queue[place].timer = Some(self.schedule(deadline, Event::Abandonment { customer }, executive));
            executive.report(self, Fact::TimerSet { customer, patience });
        }
        Ok(())
    }

    #[inline]
    fn leave_queue(&mut self, executive: &mut impl Executive<Self>) -> Option<Customer> {
        let customer = self.queue.pop_front()?;
        executive.report(self, Fact::Called { customer: customer.number });
        if let Some(timer) = customer.timer {
            executive.cancel(timer);
            executive.report(self, Fact::TimerCancelled { customer: customer.number });
        }
        Some(customer)
    }

    #[inline]
    fn start_service(
        &mut self,
        customer: Customer,
        server: u32,
        executive: &mut impl Executive<Self>,
    ) -> Result<(), Fault> {
        let Customer { number: customer, arrival, .. } = customer;
        let service = self.sampler.draw(&self.spec.services, Source::Services, customer)?;
        let (start, end) = (executive.now(), executive.now() + service.duration);
        self.servers[server as usize] = Some(Service { customer, arrival, start, end });
        self.schedule(end, Event::Departure { customer, server }, executive);

        self.counts.started += 1;
        self.sums.waits_of_started += start - arrival;
        if self.spec.stop.starts == Some(self.counts.started) {
            executive.stop();
        }
        executive.report(self, Fact::Started { customer, server, wait: start - arrival, service });
        Ok(())
    }

    #[inline]
    fn end_service(&mut self, server: u32, executive: &mut impl Executive<Self>) {
        let service = self.servers[server as usize].take().expect("only a busy server has a departure scheduled");
        let (wait, response) = (service.start - service.arrival, service.end - service.arrival);

        self.counts.served += 1;
        self.sums.waits_of_served += wait;
        self.sums.responses += response;
        if self.counts.served == self.spec.warmup {
            self.sums = Sums::starting_at(executive.now(), self.counts);
        }
        if self.spec.stop.departures == Some(self.counts.served) {
            executive.stop();
        }
        executive.report(self, Fact::Departed { customer: service.customer, wait, response });
    }

    #[inline]
    fn schedule(&self, date: f64, event: Event, executive: &mut impl Executive<Self>) -> Rank {
        executive.schedule(date, self.spec.ties.priority(event), event)
    }
}

impl Station {
    /// A station yet to start, with the random streams of that `replication`.
    pub fn new(spec: Rc<Spec>, replication: u32) -> Self {
        Self::with_sampler(Sampler::new(&spec, replication), spec)
    }

    pub fn with_sampler(sampler: Sampler, spec: Rc<Spec>) -> Self {
        Self {
            sampler,
            queue: VecDeque::new(),
            servers: vec![None; spec.servers as usize],
            idle: (0..spec.servers).map(Reverse).collect(),
            counts: Counts::default(),
            sums: Sums::default(),
            spec,
        }
    }

    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    pub fn scale(&self) -> TimeScale {
        self.sampler.scale()
    }

    #[inline]
    pub fn busy(&self) -> usize {
        (self.counts.started - self.counts.served) as usize
    }

    /// N(t): those waiting and those in service.
    #[inline]
    pub fn present(&self) -> usize {
        self.queue.len() + self.busy()
    }
}
