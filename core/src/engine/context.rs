//! What an executive lends to a model while one of its routines runs: the calendar and the observer.

use super::{Calendar, EventList, Executive, Model, Observer, Rank, Scene, TwoTierList};

pub(super) struct Context<'a, E, O: ?Sized, L = TwoTierList<E>> {
    calendar: &'a mut Calendar<E, L>,
    observer: &'a mut O,
}

impl<'a, E, O: ?Sized, L> Context<'a, E, O, L> {
    #[inline(always)]
    pub(super) fn new(calendar: &'a mut Calendar<E, L>, observer: &'a mut O) -> Self {
        Self { calendar, observer }
    }
}

/// An event routine sees the context as its [`Executive`].
impl<M: Model, O: Observer<M>, L: EventList<M::Event>> Executive<M> for Context<'_, M::Event, O, L> {
    #[inline(always)]
    fn now(&self) -> f64 {
        self.calendar.clock
    }

    #[inline(always)]
    fn schedule(&mut self, time: f64, priority: u8, event: M::Event) -> Rank {
        self.calendar.schedule(time, priority, event)
    }

    #[cold]
    fn cancel(&mut self, rank: Rank) {
        self.calendar.cancel(rank);
    }

    #[cold]
    fn stop(&mut self) {
        self.calendar.is_stopped = true;
    }

    #[inline(always)]
    fn report(&mut self, model: &M, fact: M::Fact) {
        let Calendar { clock, list, executed, .. } = &*self.calendar;
        self.observer.observe(fact, Scene { step: *executed, now: *clock, model, list });
    }
}

/// The context, as an activity or a process sees it. The methods are those of [`Executive`], but the trait can be
/// used as `dyn`, so that one model can pass the context on to the models that it is made of.
pub trait Scheduler<Entry, Fact> {
    fn now(&self) -> f64;
    fn schedule(&mut self, time: f64, priority: u8, entry: Entry) -> Rank;
    fn cancel(&mut self, rank: Rank);
    fn report(&mut self, fact: Fact);
}

impl<Entry, E: Copy + From<Entry>, Fact> Scheduler<Entry, Fact> for Context<'_, E, dyn FnMut(Fact) + '_> {
    fn now(&self) -> f64 {
        self.calendar.clock
    }

    fn schedule(&mut self, time: f64, priority: u8, entry: Entry) -> Rank {
        self.calendar.schedule(time, priority, entry.into())
    }

    fn cancel(&mut self, rank: Rank) {
        self.calendar.cancel(rank);
    }

    fn report(&mut self, fact: Fact) {
        (self.observer)(fact);
    }
}
