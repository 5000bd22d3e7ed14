//! The future event list (*échéancier*).

use std::cmp::Ordering;
use std::collections::BTreeMap;

use arrayvec::ArrayVec;

/// A notice's place in the list: by time, then priority, then order of scheduling.
///
/// No two notices have the same rank, so a rank also names the notice to [cancel](super::Executive::cancel).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank {
    /// When the event will happen.
    pub time: f64,
    /// At equal times, the lowest goes first.
    pub priority: u8,
    /// How many notices were scheduled before this one.
    pub sequence: u64,
}

impl Rank {
    /// Dates nearly always differ, so this is one comparison.
    #[inline(always)]
    fn precedes(&self, other: &Self) -> bool {
        self.time < other.time
            || (self.time == other.time && (self.priority, self.sequence) < (other.priority, other.sequence))
    }
}

impl Eq for Rank {}

impl Ord for Rank {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.precedes(other) { Ordering::Less } else { other.precedes(self).cmp(&false) }
    }
}

impl PartialOrd for Rank {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// An entry of the event list: an event that is going to happen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notice<E> {
    /// The event's time, and its place among the events of that time.
    pub rank: Rank,
    /// What will happen.
    pub event: E,
}

/// What the executive asks of whichever structure holds the notices.
///
/// Implement it only to try a structure of your own, with [`Simulation::start_on`](super::Simulation::start_on).
pub trait EventList<E> {
    /// Adds a notice.
    fn insert(&mut self, notice: Notice<E>);
    /// Takes out the notice of least [`Rank`].
    fn remove_first(&mut self) -> Option<Notice<E>>;
    /// Takes out the notice of this `rank`, if it is there.
    fn cancel(&mut self, rank: Rank) -> Option<Notice<E>>;
    /// Every notice, earliest first.
    fn notices(&self) -> Vec<Notice<E>>;
    /// The time of the first notice. The default lists them all, so replace it if speed matters.
    fn peek(&self) -> Option<f64> {
        self.notices().first().map(|notice| notice.rank.time)
    }
}

/// So many of the next notices are kept in an array.
const NEAR: usize = 32;

/// The engine's usual list: a short sorted array of the next notices, and a tree for the rest.
///
/// A queue has a handful pending, and at that size an array beats any heap. The tree keeps
/// each operation logarithmic when there are thousands of servers or timers.
#[derive(Clone, Debug)]
pub struct TwoTierList<E> {
    /// Latest first, so that the next comes off the end. All are earlier than those of `far`.
    near: ArrayVec<Notice<E>, NEAR>,
    far: BTreeMap<Rank, E>,
}

impl<E> Default for TwoTierList<E> {
    fn default() -> Self {
        Self { near: ArrayVec::new(), far: BTreeMap::new() }
    }
}

impl<E> TwoTierList<E> {
    pub fn length(&self) -> usize {
        self.near.len() + self.far.len()
    }
}

impl<E: Copy> TwoTierList<E> {
    /// The `first` so many notices and the last, at a cost that hardly grows with the list.
    pub fn glimpse(&self, first: usize) -> Vec<Notice<E>> {
        let mut notices = self.in_order();
        let mut seen = Vec::from_iter(notices.by_ref().take(first));
        seen.extend(notices.next_back());
        seen
    }

    pub(super) fn in_order(&self) -> impl DoubleEndedIterator<Item = Notice<E>> {
        self.near.iter().rev().copied().chain(self.far.iter().map(|(&rank, &event)| Notice { rank, event }))
    }

    /// Keeps `notice` in the tree if it belongs there, and otherwise makes room for it in the array.
    #[cold]
    fn overflow(&mut self, notice: Notice<E>) -> bool {
        if self.near.len() == NEAR {
            let latest = self.near.remove(0);
            self.far.insert(latest.rank, latest.event);
        }
        let is_far = self.far.keys().next().is_some_and(|first| first.precedes(&notice.rank));
        if is_far {
            self.far.insert(notice.rank, notice.event);
        }
        is_far
    }

    /// Brings the first of the tree into an empty array.
    #[cold]
    fn bring_near(&mut self) {
        self.near.extend(self.far.pop_first().map(|(rank, event)| Notice { rank, event }));
    }
}

impl<E: Copy> EventList<E> for TwoTierList<E> {
    #[inline(always)]
    fn insert(&mut self, notice: Notice<E>) {
        if (self.near.len() == NEAR || !self.far.is_empty()) && self.overflow(notice) {
            return;
        }
        // One step of an insertion sort.
        self.near.push(notice);
        let mut place = self.near.len() - 1;
        while place > 0 && self.near[place - 1].rank.precedes(&notice.rank) {
            self.near[place] = self.near[place - 1];
            place -= 1;
            self.near[place] = notice;
        }
    }

    #[inline(always)]
    fn remove_first(&mut self) -> Option<Notice<E>> {
        if self.near.is_empty() {
            self.bring_near();
        }
        self.near.pop()
    }

    fn cancel(&mut self, rank: Rank) -> Option<Notice<E>> {
        match self.near.iter().position(|notice| notice.rank == rank) {
            Some(place) => Some(self.near.remove(place)),
            None => self.far.remove(&rank).map(|event| Notice { rank, event }),
        }
    }

    fn notices(&self) -> Vec<Notice<E>> {
        self.in_order().collect()
    }

    #[inline]
    fn peek(&self) -> Option<f64> {
        self.near.last().map(|notice| &notice.rank).or_else(|| self.far.keys().next()).map(|rank| rank.time)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notices_leave_by_time_then_priority_then_order_of_scheduling() {
        let mut list = TwoTierList::default();
        let rank = |time, priority, sequence| Rank { time, priority, sequence };
        let ranks = [rank(17.0, 1, 0), rank(23.0, 0, 1), rank(17.0, 1, 2), rank(17.0, 0, 3), rank(11.0, 2, 4)];
        for (rank, event) in ranks.into_iter().zip("cedba".chars()) {
            list.insert(Notice { rank, event });
        }
        assert_eq!(list.cancel(ranks[2]).map(|notice| notice.event), Some('d'));
        assert_eq!(list.cancel(ranks[2]), None);
        let order: String = std::iter::from_fn(|| list.remove_first()).map(|notice| notice.event).collect();
        assert_eq!(order, "abce");
    }

    #[test]
    fn a_long_list_stays_in_order_across_its_tiers() {
        let mut list = TwoTierList::default();
        let rank = |sequence: u64| Rank { time: (sequence * 37 % 101) as f64, priority: 0, sequence };
        (0..101).for_each(|sequence| list.insert(Notice { rank: rank(sequence), event: () }));
        assert!([0, 1, 2].into_iter().all(|sequence| list.cancel(rank(sequence)).is_some()));
        let listed = list.notices();
        assert_eq!(list.glimpse(2), [listed[0], listed[1], listed[97]]);
        assert_eq!(list.glimpse(98), listed);
        let removed: Vec<_> = std::iter::from_fn(|| list.remove_first()).collect();
        assert_eq!(listed, removed);
        let expected = (1..101).filter(|time| ![37, 74].contains(time)).map(f64::from);
        assert!(removed.iter().map(|notice| notice.rank.time).eq(expected));
    }
}
