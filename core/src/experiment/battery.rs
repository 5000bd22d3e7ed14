//! Empirical tests for workers: one with all its working, or many with only their p-values.

use serde::{Deserialize, Serialize};

use super::{Experiment, Reporter};
use crate::quality::empirical::null_law::Significance;
use crate::quality::empirical::sample::{Sample, Source};
use crate::quality::empirical::{Lack, Report, Test};

#[derive(Serialize, Deserialize)]
pub struct Examination {
    pub test: Test,
    pub sample: Sample,
}

impl Experiment for Examination {
    const NAME: &str = "examination";
    type Outcome = Result<Report, Lack>;

    fn jobs(&self) -> usize {
        1
    }

    fn run(&self, _: usize, _: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        self.test.run(&self.sample)
    }
}

/// A job for each entry.
#[derive(Serialize, Deserialize)]
pub struct Battery {
    pub sources: Vec<Source>,
    pub entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
pub struct Entry {
    pub test: Test,
    /// Its place among the sources, so that a pasted list is sent once.
    pub source: usize,
    pub length: usize,
    pub block: usize,
}

impl Experiment for Battery {
    const NAME: &str = "battery";
    type Outcome = Result<Significance, Lack>;

    fn jobs(&self) -> usize {
        self.entries.len()
    }

    fn run(&self, job: usize, _: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        let Entry { test, source, length, block } = self.entries[job];
        test.run(&Sample { source: self.sources[source].clone(), length, block }).map(|report| report.significance)
    }
}
