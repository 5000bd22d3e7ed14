//! Many days of the rush hour under each random model, and the exact answer.

use serde::{Deserialize, Serialize};

use crate::jobs::{Experiment, Reporter};
use crate::models::rush_hour::agents::{self, Rules};
use crate::models::rush_hour::{Day, Path, RushHour, events, monte_carlo};
use crate::stats::tally::Tally;
use crate::theory::varying_rate::expected_present;

#[derive(Serialize, Deserialize)]
pub struct RushDays {
    pub hall: RushHour,
    pub rules: Rules,
    pub replications: u32,
}

/// The lists by minute start at minute 0.
#[derive(Serialize, Deserialize)]
pub enum Finding {
    /// The expected number present, by minute.
    Exact(Vec<f64>),
    /// A backlog for each replication.
    MonteCarlo(Vec<u32>),
    /// The numbers present, by minute.
    Events(Vec<Tally>),
    Agents(Vec<Tally>),
}

impl RushDays {
    fn tally(&self, run: impl Fn(&Day) -> Path) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); self.hall.until as usize + 1];
        for replication in 0..self.replications {
            let path = run(&self.hall.day(replication));
            tallies.iter_mut().zip(0..).for_each(|(tally, minute)| tally.add(path.at(minute)));
        }
        tallies
    }
}

impl Experiment for RushDays {
    const NAME: &str = "rush-days";
    type Outcome = Finding;

    fn jobs(&self) -> usize {
        4
    }

    fn run(&self, job: usize, _: &mut Reporter<'_, Finding>) -> Finding {
        let Self { hall, rules, replications } = self;
        match job {
            0 => {
                let rates = (0..hall.until).map(|minute| hall.rate(minute));
                Finding::Exact(expected_present(rates, hall.servers, hall.mean_service))
            }
            1 => Finding::MonteCarlo((0..*replications).map(|number| monte_carlo::backlog(hall, number)).collect()),
            2 => Finding::Events(self.tally(|day| events::path(hall, day))),
            _ => Finding::Agents(self.tally(|day| agents::path(hall, day, *rules))),
        }
    }
}
