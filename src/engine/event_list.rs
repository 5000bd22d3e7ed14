//! The future event list (*échéancier*).

use std::cmp::Ordering;

/// A notice's place in the list: by date, then priority, then order of scheduling.
///
/// No two notices have the same rank, so it also names the notice to cancel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank {
    pub time: f64,
    pub priority: u8,
    pub sequence: u64,
}

impl PartialOrd for Rank {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        (self.time, self.priority, self.sequence).partial_cmp(&(other.time, other.priority, other.sequence))
    }
}

/// An event that is going to happen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Notice<E> {
    pub rank: Rank,
    pub event: E,
}

/// What the executive asks of whichever structure holds the notices.
pub trait EventList<E> {
    fn insert(&mut self, notice: Notice<E>);
    fn remove_first(&mut self) -> Option<Notice<E>>;
    fn cancel(&mut self, rank: Rank) -> Option<Notice<E>>;
    /// Every notice, earliest first.
    fn notices(&self) -> Vec<Notice<E>>;
}

/// Notices kept latest first, so that the next one comes off the end at no cost.
///
/// A queue has a handful pending, and at that size this beats a heap.
#[derive(Clone, Debug)]
pub struct SortedArray<E>(Vec<Notice<E>>);

impl<E> Default for SortedArray<E> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<E> SortedArray<E> {
    #[inline]
    fn place_of(&self, rank: Rank) -> usize {
        self.0.partition_point(|notice| notice.rank > rank)
    }
}

impl<E: Copy> EventList<E> for SortedArray<E> {
    #[inline]
    fn insert(&mut self, notice: Notice<E>) {
        self.0.insert(self.place_of(notice.rank), notice);
    }

    #[inline]
    fn remove_first(&mut self) -> Option<Notice<E>> {
        self.0.pop()
    }

    fn cancel(&mut self, rank: Rank) -> Option<Notice<E>> {
        let place = self.place_of(rank);
        (self.0.get(place)?.rank == rank).then(|| self.0.remove(place))
    }

    fn notices(&self) -> Vec<Notice<E>> {
        self.0.iter().rev().copied().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notices_leave_by_date_then_priority_then_order_of_scheduling() {
        let mut list = SortedArray::default();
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
}
