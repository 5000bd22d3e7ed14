//! Puts time stamps in order and into days, so that a night with the doors shut is not an interarrival time.

use super::stamp::{DAY, HOUR};

#[derive(Debug, PartialEq)]
pub struct Timeline {
    /// The arrivals of each day, in order, from the midnight before it opened. Round the clock there is one long day.
    pub days: Vec<Vec<i64>>,
    /// Whether some stamps were out of order. A list that runs backwards is not.
    pub was_disordered: bool,
}

/// The share of the steps from one time to the next that go forward, among those that move.
pub fn share_rising(times: &[i64]) -> f64 {
    let count = |is_counted: fn(&[i64]) -> bool| times.windows(2).filter(|pair| is_counted(pair)).count() as f64;
    // A clock goes forward from 23:58 to 00:03, and a watch from 12:58 to 1:03.
    let rises = |pair: &[i64]| {
        let step = pair[1] - pair[0];
        step > 0 || ((-DAY..-9 * HOUR).contains(&step) && step.rem_euclid(12 * HOUR) < 2 * HOUR)
    };
    count(rises) / count(|pair| pair[0] != pair[1]).max(1.0)
}

/// From this share on, a list is in order but for its new days and a few slips.
pub const ORDERED: f64 = 0.7;

impl Timeline {
    /// Of two `times` or more. Unless they `are_dated`, they count from the midnight of their own day.
    /// All of them tell the days apart, and then only those that `are_wanted` stay, so a day may be empty.
    pub(super) fn of(mut times: Vec<i64>, mut are_wanted: Vec<bool>, are_dated: bool) -> Self {
        if share_rising(&times) < 1.0 - ORDERED {
            times.reverse();
            are_wanted.reverse();
        }
        if !are_dated && share_rising(&times) >= ORDERED {
            add_days(&mut times);
        }
        let was_disordered = !times.is_sorted();
        let opening = opening_time(&times);
        let mut stamps = Vec::from_iter(times.into_iter().zip(are_wanted));
        stamps.sort_unstable();
        let day_of =
            |time: i64| opening.map_or(stamps[0].0.div_euclid(DAY), |opening| (time - opening).div_euclid(DAY));
        let wanted = |day: &[(i64, bool)]| {
            let midnight = day_of(day[0].0) * DAY;
            day.iter().filter(|(_, is_wanted)| *is_wanted).map(|(time, _)| time - midnight).collect()
        };
        let days = stamps.chunk_by(|one, other| day_of(one.0) == day_of(other.0));
        Self { days: days.map(wanted).collect(), was_disordered }
    }

    pub fn interarrival_times(&self) -> impl Iterator<Item = i64> {
        self.days.iter().flat_map(|day| day.windows(2).map(|pair| pair[1] - pair[0]))
    }
}

/// A clock that goes back by more than half of all that it covers has passed midnight.
fn add_days(times: &mut [i64]) {
    let (earliest, latest) = times.iter().fold((i64::MAX, 0), |(low, high), &time| (low.min(time), high.max(time)));
    let (mut previous, mut days) = (times[0], 0);
    for time in times {
        days += i64::from(2 * (previous - *time) > latest - earliest);
        previous = *time;
        *time += days * DAY;
    }
}

/// The time of day at which arrivals resume, if there are hours without any that chance would not explain.
fn opening_time(times: &[i64]) -> Option<i64> {
    let mut of_day = Vec::from_iter(times.iter().map(|time| time.rem_euclid(DAY)));
    of_day.sort_unstable();
    of_day.push(of_day[0] + DAY);
    let (quiet, opening) = of_day.windows(2).map(|pair| (pair[1] - pair[0], pair[1] % DAY)).max()?;
    // Among n random points on a circle, the widest gap exceeds (ln n + 5) / n of it once in 150.
    let size = times.len() as f64;
    (quiet >= 2 * HOUR && size * quiet as f64 / DAY as f64 > libm::log(size) + 5.0).then_some(opening)
}

/// Whether these times are a watch's, which goes from 12:59 to 1:00 with no "PM".
pub fn has_twelve_hours(times: &[i64]) -> bool {
    let passes_noon = |pair: &[i64]| pair[0] >= 11 * HOUR && pair[1] < 3 * HOUR;
    times.iter().all(|time| (HOUR..13 * HOUR).contains(time)) && times.windows(2).any(passes_noon)
}
