//! A first-come-first-served queue that a customer can leave from any place, however long it is.

use std::collections::HashSet;

use super::{Customer, Queue};

/// Moving so many customers along is quick.
const FEW: usize = 64;

#[derive(Debug)]
pub struct Line<Ticket = ()> {
    /// By increasing number. Those before `first` have been called. A `VecDeque` would slow a network by a twentieth.
    places: Vec<Customer<Ticket>>,
    first: usize,
    /// The numbers of those who have left from the middle, and whose places are still there.
    gone: HashSet<u64>,
}

impl<Ticket> Default for Line<Ticket> {
    fn default() -> Self {
        Self { places: Vec::new(), first: 0, gone: HashSet::new() }
    }
}

/// A run that is stepped is copied many times, so a copy leaves out those who have been called.
impl<Ticket: Clone> Clone for Line<Ticket> {
    fn clone(&self) -> Self {
        Self { places: self.places[self.first..].to_vec(), first: 0, gone: self.gone.clone() }
    }
}

impl<Ticket: PartialEq> PartialEq for Line<Ticket> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<Ticket> Line<Ticket> {
    #[inline]
    pub fn len(&self) -> usize {
        self.places.len() - self.first - self.gone.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The waiting customers, from the first to the last.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Customer<Ticket>> {
        self.places[self.first..].iter().filter(|customer| !self.gone.contains(&customer.number))
    }

    /// Last come, first served.
    #[inline]
    pub fn call_last(&mut self) -> Option<Customer<Ticket>> {
        if !self.gone.is_empty() {
            self.drop_empty_places_at_the_ends();
        }
        if self.is_empty() { None } else { self.places.pop() }
    }

    /// The customer who has just joined.
    #[inline]
    pub(super) fn newcomer(&mut self) -> &mut Customer<Ticket> {
        self.places.last_mut().expect("a customer has just joined")
    }

    #[cold]
    fn drop_empty_places_at_the_ends(&mut self) {
        while self.places.pop_if(|last| self.gone.remove(&last.number)).is_some() {}
        while self.places.get(self.first).is_some_and(|first| self.gone.remove(&first.number)) {
            self.first += 1;
        }
    }

    /// Frees the places of those who have been called.
    #[cold]
    fn close_up(&mut self) {
        self.places.drain(..std::mem::take(&mut self.first));
    }
}

impl<Ticket: Copy> Queue for Line<Ticket> {
    type Ticket = Ticket;

    #[inline]
    fn length(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn join(&mut self, customer: Customer<Ticket>) {
        if self.places.len() == self.places.capacity() && self.first > FEW + self.places.len() / 2 {
            self.close_up();
        }
        self.places.push(customer);
    }

    #[inline]
    fn call(&mut self) -> Option<Customer<Ticket>> {
        if !self.gone.is_empty() {
            self.drop_empty_places_at_the_ends();
        }
        self.places.get(self.first).copied().inspect(|_| self.first += 1)
    }

    fn withdraw(&mut self, number: u64) -> Option<Customer<Ticket>> {
        let place = self.places[self.first..].binary_search_by_key(&number, |waiting| waiting.number).ok();
        let place = self.first + place.filter(|_| !self.gone.contains(&number))?;
        if self.places.len() - place <= FEW {
            return Some(self.places.remove(place));
        }
        let customer = self.places[place];
        self.gone.insert(number);
        // One pass closes all the gaps, and is rare enough to cost little for each.
        if 8 * self.gone.len() > self.places.len() {
            self.close_up();
            let gone = std::mem::take(&mut self.gone);
            self.places.retain(|waiting| !gone.contains(&waiting.number));
        }
        Some(customer)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_long_line_keeps_its_order_whoever_leaves_it() {
        let customer = |number| Customer { number, arrival: 0.0, timer: None, ticket: () };
        let (mut line, mut judge) = (Line::default(), BTreeSet::from_iter(1..=1000));
        judge.iter().for_each(|&number| line.join(customer(number)));
        for turn in 0..1200 {
            let number = turn * 389 % 1009;
            assert_eq!(line.withdraw(number), judge.take(&number).map(customer));
            if turn % 3 == 0 {
                assert_eq!(line.call(), judge.pop_first().map(customer));
                assert_eq!(line.call_last(), judge.pop_last().map(customer));
            }
            assert_eq!(line.len(), judge.len());
            assert!(line.iter().map(|waiting| &waiting.number).eq(&judge));
        }
    }

    #[test]
    fn a_short_line_keeps_no_places_for_the_many_who_have_passed() {
        let customer = |number| Customer { number, arrival: 0.0, timer: None, ticket: () };
        let mut line = Line::default();
        (0..10).for_each(|number| line.join(customer(number)));
        for number in 0..10_000 {
            line.join(customer(number + 10));
            assert_eq!(line.call(), Some(customer(number)));
        }
        assert!(line.places.capacity() <= 4 * FEW);
        assert!(line.clone().iter().map(|waiting| waiting.number).eq(10_000..10_010));
    }
}
