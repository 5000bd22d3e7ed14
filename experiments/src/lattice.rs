//! The search for the best multipliers, with a slice of the candidates for each job.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::generator_tests::search::{Ranked, Search, SearchError};
use crate::jobs::{Experiment, Reporter};

/// A job starts with no score to beat, so a short one wastes its time on poor candidates.
const LEAST_SLICE: u64 = 2000;
const MOST_JOBS: u64 = 100;

/// Candidates between two reports.
const BATCH: u64 = 25;

#[derive(Serialize, Deserialize)]
pub struct Multipliers {
    m: BigUint,
    mixed: bool,
    lattice_modulus: BigUint,
    budget: u32,
    indices: u64,
}

impl Multipliers {
    /// The experiment, with the search that it carries out. The arguments are [`Search::new`]'s.
    pub fn new(
        m: &BigUint,
        mixed: bool,
        lattice_modulus: &BigUint,
        budget: u32,
    ) -> Result<(Self, Search), SearchError> {
        let search = Search::new(m, mixed, lattice_modulus, budget)?;
        let experiment =
            Self { m: m.clone(), mixed, lattice_modulus: lattice_modulus.clone(), budget, indices: search.indices() };
        Ok((experiment, search))
    }
}

impl Experiment for Multipliers {
    const NAME: &str = "multipliers";
    type Outcome = Vec<Ranked>;

    fn jobs(&self) -> usize {
        (self.indices / LEAST_SLICE).clamp(1, MOST_JOBS) as usize
    }

    fn run(&self, job: usize, reporter: &mut Reporter<'_, Vec<Ranked>>) -> Vec<Ranked> {
        let search =
            Search::new(&self.m, self.mixed, &self.lattice_modulus, self.budget).expect("`new` has checked it");
        let [start, end] = [job, job + 1].map(|job| self.indices * job as u64 / self.jobs() as u64);
        let mut best = Vec::new();
        for from in (start..end).step_by(BATCH as usize) {
            let to = end.min(from + BATCH);
            best = search.run(from..to, best);
            reporter.progress((to - start) as f64 / (end - start) as f64, || best.clone());
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator_tests::search::merge;
    use crate::jobs::outcome_of;

    #[test]
    fn the_jobs_together_make_the_whole_search() {
        let m = BigUint::from(4093_u32);
        let (experiment, search) = Multipliers::new(&m, false, &m, 10_000).unwrap();
        assert_eq!(experiment.jobs(), 2);
        let job = |number| outcome_of(&experiment, number);
        assert_eq!(merge(job(0), job(1)), search.run(0..search.indices(), Vec::new()));
    }
}
