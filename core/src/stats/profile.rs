//! A run's totals in order, so that any cut can be tried afterwards without running it again.

use serde::{Deserialize, Serialize};

use super::tally::Tally;

/// A run of the expected length has at most this many stretches.
pub const USUAL_STRETCHES: usize = 1000;

/// The totals over some consecutive observations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    pub count: u64,
    pub sum: f64,
    /// The area under the number present.
    pub area: f64,
    pub duration: f64,
}

impl Stretch {
    pub fn of(value: f64) -> Self {
        Self { count: 1, sum: value, ..Self::default() }
    }

    pub fn total(stretches: &[Self]) -> Self {
        stretches.iter().fold(Self::default(), |total, next| total.and(next))
    }

    pub fn and(self, other: &Self) -> Self {
        Self {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            area: self.area + other.area,
            duration: self.duration + other.duration,
        }
    }

    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }

    pub fn time_average(&self) -> Option<f64> {
        (self.duration > 0.0).then(|| self.area / self.duration)
    }
}

/// The first of 1, 5, 10, 50, 100… observations per stretch that is enough for a run of that `length`.
pub fn stretch_size(length: f64) -> u64 {
    let mut sizes = (0..10).flat_map(|power| [1, 5].map(|digit| digit * 10_u64.pow(power)));
    sizes.find(|&size| size as f64 * USUAL_STRETCHES as f64 >= length).unwrap_or(u64::MAX)
}

/// For each cut, the totals of all that follows it.
pub fn tails(stretches: &[Stretch]) -> Vec<Stretch> {
    let mut tails = stretches.to_vec();
    for cut in (1..tails.len()).rev() {
        tails[cut - 1] = tails[cut - 1].and(&tails[cut]);
    }
    tails
}

/// Independent runs, laid one over another.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ensemble {
    pub runs: u64,
    /// Summed over the runs. Their means are Welch's average.
    pub stretches: Vec<Stretch>,
    /// For each cut that every run reaches, the runs' means of what follows it.
    pub kept: Vec<Tally>,
}

impl Ensemble {
    pub fn add(&mut self, run: &[Stretch]) {
        let kept = tails(run).iter().map_while(Stretch::mean).map(|mean| Tally::from_iter([mean])).collect();
        self.merge(&Self { runs: 1, stretches: run.to_vec(), kept });
    }

    pub fn merge(&mut self, other: &Self) {
        if self.runs == 0 {
            *self = other.clone();
        } else if other.runs > 0 {
            self.runs += other.runs;
            self.stretches.resize(self.stretches.len().max(other.stretches.len()), Stretch::default());
            self.stretches.iter_mut().zip(&other.stretches).for_each(|(ours, theirs)| *ours = ours.and(theirs));
            self.kept.truncate(other.kept.len());
            self.kept.iter_mut().zip(&other.kept).for_each(|(ours, theirs)| ours.merge(theirs));
        }
    }

    /// The stretches that every run reaches.
    pub fn common(&self) -> &[Stretch] {
        &self.stretches[..self.kept.len()]
    }

    /// For each cut, how far one run's mean falls from `target`. It takes two runs to tell.
    pub fn errors(&self, target: f64) -> Vec<Error> {
        let error = |means: &Tally| Some(Error { bias: means.mean().ok()? - target, deviation: means.stdev().ok()? });
        self.kept.iter().map_while(error).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Error {
    pub bias: f64,
    pub deviation: f64,
}

impl Error {
    pub fn root_mean_square(&self) -> f64 {
        libm::hypot(self.bias, self.deviation)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_short_runs_by_hand() {
        let mut ensemble = Ensemble::default();
        for run in [&[0.0, 2.0][..], &[2.0, 6.0], &[9.0, 3.0, 9.0]] {
            ensemble.add(&run.iter().copied().map(Stretch::of).collect::<Vec<_>>());
        }
        // Uncut, the means are 1, 4 and 7. After one observation they are 2, 6 and 6.
        let errors = ensemble.errors(8.0);
        assert_eq!((errors.len(), errors[0]), (2, Error { bias: -4.0, deviation: 3.0 }));
        assert_eq!(errors[0].root_mean_square(), 5.0);
        assert!((errors[1].deviation - (16.0_f64 / 3.0).sqrt()).abs() < 1e-12);
        assert_eq!(ensemble.common()[1].mean(), Some(11.0 / 3.0));
    }

    #[test]
    fn stretches_have_round_sizes() {
        assert_eq!([1000.0, 1001.0, 21_000.0, 2e9].map(stretch_size), [1, 5, 50, 5_000_000]);
    }
}
