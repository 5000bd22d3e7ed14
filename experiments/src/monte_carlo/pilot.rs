//! A few executions, on streams of their own, which show what a program measures and what it draws.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::run::execute;
use super::sampler::Sampler;
pub use super::sampler::likelihood;
use super::summary::Classes;
use super::{Halt, Method};
use crate::jobs::{Experiment, Reporter};
use crate::models::program::steering::{Choice, Site, Steering};
use crate::programs::Setup;
use crate::random::distribution::Distribution;
use crate::stats::monte_carlo::Pairs;

/// After a measure's name, it names the result in which a program states that measure's exact mean.
pub const EXACT: &str = ".exact";

/// A pilot ends at the first of these: executions, draws, or instructions.
const LONGEST: (u32, usize, i64) = (500, 200_000, 100_000_000);
const MOST_COORDINATES: usize = 256;
const MOST_MEASURES: usize = 2000;

#[derive(Serialize, Deserialize)]
pub struct Pilot {
    pub setup: Setup,
    /// Empty for the first.
    pub measure: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Findings {
    pub measures: Vec<String>,
    /// The exact means that the program states, by measure.
    pub exact: Vec<(String, f64)>,
    pub has_clock: bool,
    /// The instructions and the draws of one execution, on average.
    pub work: f64,
    pub draws_made: f64,
    /// The calls that have drawn, in the order of the text.
    pub draws: Vec<Draw>,
    /// As in a [`Plan`](super::Plan).
    pub coordinates: Vec<(u32, u32)>,
    pub classes: Classes,
    /// The measure, if every draw is replaced by its mean.
    pub at_means: Option<f64>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Draw {
    pub call: u32,
    pub name: String,
    /// Those of its first draw.
    pub parameters: Vec<(String, f64)>,
    /// `None` if it picks among listed values, or follows rates.
    pub distribution: Option<Distribution>,
    /// If it picks among listed numbers, some of those that it has picked.
    pub values: Vec<f64>,
    /// Between its deviations and the measure.
    pub correlation: Option<f64>,
}

/// Notes each call's first draw, and leaves the drawing to a sampler.
struct Survey {
    sampler: Sampler,
    draws: BTreeMap<u32, Draw>,
}

impl Survey {
    fn note(
        &mut self,
        Site { call, name, parameters: (names, values) }: Site<'_>,
        distribution: Option<&Distribution>,
    ) {
        self.draws.entry(call).or_insert_with(|| Draw {
            call,
            name: name.to_owned(),
            parameters: names.iter().map(|&name| name.to_owned()).zip(values.iter().copied()).collect(),
            distribution: distribution.cloned(),
            values: Vec::new(),
            correlation: None,
        });
    }
}

impl Steering for Survey {
    fn value(&mut self, site: Site<'_>, distribution: &Distribution) -> f64 {
        self.note(site, Some(distribution));
        self.sampler.value(site, distribution)
    }

    fn choose(&mut self, site: Site<'_>, probability: &dyn Fn(f64) -> f64) -> Choice {
        self.note(site, None);
        self.sampler.choose(site, probability)
    }

    fn chosen(&mut self, call: u32, value: f64) {
        const MOST_VALUES: usize = 100;
        let is_new = |draw: &&mut Draw| draw.values.len() < MOST_VALUES && !draw.values.contains(&value);
        self.draws.get_mut(&call).filter(is_new).into_iter().for_each(|draw| draw.values.push(value));
    }
}

/// Answers each draw with its mean, and notes whether one had none that the program could use.
struct Means {
    is_sound: bool,
}

impl Steering for Means {
    fn value(&mut self, _: Site<'_>, distribution: &Distribution) -> f64 {
        self.is_sound &= !distribution.is_discrete() && distribution.mean().is_finite();
        distribution.mean()
    }

    fn choose(&mut self, _: Site<'_>, _: &dyn Fn(f64) -> f64) -> Choice {
        self.is_sound = false;
        Choice::Uniform(0.5)
    }
}

impl Pilot {
    fn at_means(&self, measure: &str, work: f64) -> Option<f64> {
        let means = Rc::new(RefCell::new(Means { is_sound: true }));
        // A loop that waits for luck never ends without it.
        let machine = self.setup.untraced_machine(0).with_most_work(10_000 + 10 * work as i64);
        let mut machine = machine.steered(means.clone());
        let has_clock = machine.execute_top_level().ok()?;
        Some(machine.measure(measure)).filter(|value| value.is_finite() && !has_clock && means.borrow().is_sound)
    }

    fn findings(&self) -> Result<Findings, Halt> {
        let program = self.setup.program();
        let mut sampler = Sampler::new(program, &Method::Plain, &[]);
        sampler.watch_all();
        sampler.reseed(self.setup.seed(), u32::MAX);
        let survey = Rc::new(RefCell::new(Survey { sampler, draws: BTreeMap::new() }));
        let mut machine = self.setup.machine(program.clone(), 0).steered(survey.clone());

        let (mut measures, mut exact, mut has_clock) = (Vec::new(), Vec::new(), false);
        let (mut values, mut pairs) =
            (Vec::new(), BTreeMap::from_iter(program.draws().map(|call| (call, Pairs::default()))));
        let (mut most_drawn, mut executions, mut drawn, mut work) = (BTreeMap::new(), 0, 0, 0);
        while executions < LONGEST.0 && drawn < LONGEST.1 && work < LONGEST.2 {
            survey.borrow_mut().sampler.begin(false);
            // Execution 0 is the pilot's.
            has_clock |= execute(&mut machine).map_err(|fault| Halt::Fault { fault, execution: 0 })?;
            if executions == 0 {
                (measures, exact) = names(machine.measures(), program.results.iter().map(|name| name.to_string()));
            }
            let (sampler, measure) = (&survey.borrow().sampler, self.measure_among(&measures));
            for (call, count) in sampler.counts() {
                most_drawn.insert(call, count.max(most_drawn.get(&call).copied().unwrap_or(0)));
                drawn += count;
            }
            if let value @ -1e100..=1e100 = machine.measure(measure) {
                values.push(value);
                pairs.iter_mut().for_each(|(&call, pairs)| pairs.add(sampler.deviation(call), value));
            }
            (executions, work) = (executions + 1, work + 50 + machine.work() + 10 * pairs.len() as i64);
        }

        values.sort_unstable_by(f64::total_cmp);
        let mut draws = Vec::from_iter(std::mem::take(&mut survey.borrow_mut().draws).into_values());
        draws.iter_mut().for_each(|draw| draw.correlation = pairs.get(&draw.call).and_then(Pairs::correlation));
        // Every call's first draw comes before any call's second.
        let rounds = (0..MOST_COORDINATES).flat_map(|before| {
            most_drawn.iter().filter(move |(_, most)| before < **most).map(move |(&call, _)| (call, before as u32))
        });
        let work = work as f64 / f64::from(executions);
        Ok(Findings {
            at_means: self.at_means(self.measure_among(&measures), work).filter(|_| drawn > 0),
            coordinates: rounds.take(MOST_COORDINATES).collect(),
            classes: Classes::for_values(&values),
            draws_made: drawn as f64 / f64::from(executions),
            measures,
            exact,
            has_clock,
            work,
            draws,
        })
    }

    fn measure_among<'a>(&'a self, measures: &'a [String]) -> &'a str {
        measures.first().filter(|_| self.measure.is_empty()).unwrap_or(&self.measure)
    }
}

/// The names of the measures, and the exact means, from those `given` by one execution and those `spelt` in the text.
fn names(given: Vec<(String, f64)>, spelt: impl Iterator<Item = String>) -> (Vec<String>, Vec<(String, f64)>) {
    let stated = |(name, value): &(String, f64)| Some((name.strip_suffix(EXACT)?.to_owned(), *value));
    let exact = given.iter().filter_map(stated).filter(|(_, value)| value.is_finite()).collect();
    // The text's own order comes first, so that the first measure does not depend on the luck of one execution.
    let mut measures: Vec<String> = Vec::new();
    for name in spelt.chain(given.into_iter().map(|(name, _)| name)).take(MOST_MEASURES) {
        if !name.ends_with(EXACT) && !measures.contains(&name) {
            measures.push(name);
        }
    }
    (measures, exact)
}

impl Experiment for Pilot {
    const NAME: &str = "monte-carlo-pilot";
    type Outcome = Result<Findings, Halt>;

    fn jobs(&self) -> usize {
        1
    }

    fn run(&self, _: usize, _: &mut Reporter<'_, Self::Outcome>) -> Self::Outcome {
        self.findings()
    }
}
