//! The study so far: each scenario's replications of the chosen measure, whether simulated or pasted.

use std::rc::Rc;

use super::fields::{self, Goal, Subject};
use super::horizon::Theory;
use super::plan::{Plan, Planned};
use super::{pasted, subject, text_field, words};
use crate::experiments::jobs::Run;
use crate::experiments::replications::Replications;
use crate::experiments::study::{Halt, Measure, Statistic};
use crate::lab::Inputs;
use crate::language::say;
use crate::parse::model_text::{excerpt, nearest};
use crate::settings::{Form, Problem};
use crate::shared::{estimates, network_model};
use crate::stats::comparison::{Pairing, tally};
use crate::stats::interval::Interval;

/// A replication's value of every measure, or why it has none.
type Outcome = Result<Vec<f64>, Halt>;

pub struct Study {
    /// There is at least one.
    pub scenarios: Vec<Sample>,
    /// The scenario that is shown alone.
    pub shown: usize,
    /// How many replications each scenario will have.
    pub replications: usize,
    pub is_complete: bool,
    pub level: f64,
    pub pairing: Pairing,
    pub goal: Goal,
    /// The chosen measure in words.
    pub label: String,
    /// `None` for a pasted table.
    pub runs: Option<Runs>,
    pub theory: Theory,
}

pub struct Runs {
    pub plan: Rc<Plan>,
    pub measure: Measure,
    run: Run<Vec<Outcome>>,
}

/// A scenario's values of the chosen measure.
pub struct Sample {
    pub name: String,
    /// By replication, with NaN where there is no observation. A scenario that has failed has none.
    pub values: Vec<f64>,
    pub interval: Option<Interval>,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// From 0.
    pub replication: usize,
    pub cause: String,
}

impl Sample {
    fn new(name: String, values: Vec<f64>, level: f64) -> Self {
        Self { name, interval: tally(&values).interval(level).ok(), values, failure: None }
    }

    pub fn left_out(&self) -> usize {
        self.values.iter().filter(|value| value.is_nan()).count()
    }
}

impl Study {
    pub fn read(inputs: &Inputs<'_>) -> Result<Self, Problem> {
        let level = estimates::level(inputs)?;
        let mut study = Self {
            scenarios: Vec::new(),
            shown: 0,
            replications: 0,
            is_complete: true,
            level,
            pairing: inputs.choice(fields::PAIRED),
            goal: Goal::Lowest,
            label: say!(inputs, "data-value"),
            runs: None,
            theory: Theory::none(),
        };
        if subject(inputs) == Subject::Data {
            let columns = &pasted::read(inputs)?.columns;
            study.scenarios =
                columns.iter().map(|(title, values)| Sample::new(excerpt(title), values.clone(), level)).collect();
            study.replications = columns[0].1.len();
        } else {
            study.simulate(inputs)?;
        }
        if inputs.is_set(fields::GOAL) {
            study.goal = inputs.choice(fields::GOAL);
        }
        // An edit may take away the scenario that was on show.
        study.shown = (inputs.read(fields::SCENARIO)? as usize).min(study.scenarios.len()) - 1;
        Ok(study)
    }

    fn simulate(&mut self, inputs: &Inputs<'_>) -> Result<(), Problem> {
        let plan = Plan::read(inputs)?;
        let (measure, count) = (chosen(inputs, &plan)?, plan.replications(inputs)?);
        let scenarios = plan.scenarios.iter().map(|scenario| scenario.run.clone()).collect();
        let run = inputs.run(&Replications { scenarios, numbers: 0..count });
        (self.replications, self.is_complete, self.theory) =
            (count as usize, run.is_complete(), Theory::of(inputs, &plan));
        (self.label, self.goal) = (words::label(inputs.locale, &measure, plan.marks), usual_goal(&measure));
        self.runs = Some(Runs { plan: plan.clone(), measure: measure.clone(), run });

        for (index, planned) in plan.scenarios.iter().enumerate() {
            let name = planned.name(inputs);
            let mut sample = Sample::new(name, self.values(index, planned.measure(&measure.name())), self.level);
            let halted =
                self.outcomes(index).enumerate().find_map(|(number, outcome)| Some((number, outcome.as_ref().err()?)));
            sample.failure = halted
                .map(|(replication, halt)| Failure { replication, cause: planned.built.why_halted(halt, inputs) });
            self.scenarios.push(sample);
        }
        if self.scenarios.iter().all(|sample| sample.failure.is_some()) {
            return Err(match self.outcomes(0).find_map(|outcome| outcome.as_ref().err()) {
                Some(halt @ Halt::Endless) => {
                    Problem::new(fields::UNTIL.key, plan.scenarios[0].built.why_halted(halt, inputs))
                }
                halt => Problem {
                    line: if let Some(Halt::Program(fault)) = halt {
                        Some(fault.line as usize).filter(|&line| line > 0)
                    } else {
                        None
                    },
                    ..Problem::new(text_field(inputs).key, self.failure_sentence(inputs, 0).unwrap_or_default())
                },
            });
        }
        Ok(())
    }

    pub fn planned(&self, scenario: usize) -> Option<(&Plan, &Planned)> {
        self.runs.as_ref().map(|Runs { plan, .. }| (&**plan, &plan.scenarios[scenario]))
    }

    fn outcomes(&self, scenario: usize) -> impl Iterator<Item = &Outcome> {
        let all = self.runs.iter().flat_map(|runs| runs.run.finished().flatten());
        all.skip(scenario * self.replications).take(self.replications)
    }

    /// A scenario's replications so far, each with every measure. If one has failed there are none, since those that
    /// remain would be the luckier ones.
    pub fn rows(&self, scenario: usize) -> Vec<&[f64]> {
        self.outcomes(scenario).map(|outcome| outcome.as_deref().ok()).collect::<Option<_>>().unwrap_or_default()
    }

    /// Of the measure at this place in the scenario's list, which may lack it.
    pub fn values(&self, scenario: usize, measure: Option<usize>) -> Vec<f64> {
        self.rows(scenario).into_iter().map(|row| measure.map_or(f64::NAN, |measure| row[measure])).collect()
    }

    pub fn sample(&self) -> &Sample {
        &self.scenarios[self.shown]
    }

    /// Of the chosen measure.
    pub fn exact_mean(&self, scenario: usize) -> Option<f64> {
        self.exact(scenario, &self.runs.as_ref()?.measure)
    }

    pub fn failure_sentence(&self, inputs: &Inputs<'_>, scenario: usize) -> Option<String> {
        let Sample { name, failure, .. } = &self.scenarios[scenario];
        let Failure { replication, cause } = failure.as_ref()?;
        let id = if self.scenarios.len() == 1 && self.planned(scenario)?.1.changes.is_empty() {
            "model-failed"
        } else {
            "scenario-failed"
        };
        Some(say!(inputs, id, number = scenario + 1, name = name, replication = replication + 1, cause = cause))
    }

    /// What the empty fields stand for.
    pub fn form(&self, inputs: &Inputs<'_>) -> Form {
        let mut form = Form { implied: fields::GOAL.to(self.goal), ..Form::default() };
        let Some(Runs { plan, measure, .. }) = &self.runs else { return form };
        let first = &plan.scenarios[0].built;
        form.imply(fields::MEASURE.key, measure.name());
        form.hint(fields::SEED.key, first.seed.to_string());
        let until = first.horizon.stop_time().filter(|_| !inputs.is_set(fields::UNTIL));
        form.hint(
            fields::UNTIL.key,
            until.map_or_else(|| say!(inputs, "hint-until"), |until| inputs.locale.number(until)),
        );
        if let Some(warmup) = first.horizon.program_warmup() {
            form.hint(fields::WARMUP.key, inputs.locale.number(warmup));
        }
        for axis @ (_, values) in fields::AXES.into_iter().filter(|&(parameter, _)| inputs.is_set(parameter)) {
            super::grid::values_of(inputs, &plan.written, axis)
                .iter()
                .for_each(|usual| form.imply(values.key, usual.join(";")));
        }
        form
    }

    pub fn warnings(&self, inputs: &Inputs<'_>) -> Vec<Problem> {
        let network = (subject(inputs) == Subject::Network).then(|| network_model::Model::read(inputs).ok()).flatten();
        let names = inputs.text(fields::NAMES);
        let has_commas =
            self.runs.is_some() && self.scenarios.len() > 1 && names.contains(',') && !names.contains([';', '\n']);
        network
            .and_then(|model| model.generator_warning(inputs).or_else(|| model.likely_slip(inputs)))
            .or_else(|| self.runs.as_ref()?.plan.written.warning(inputs.locale))
            .into_iter()
            .chain(self.idle_warning(inputs))
            .chain(has_commas.then(|| Problem::new(fields::NAMES.key, say!(inputs, "names-with-commas"))))
            .collect()
    }
}

/// The first measure, unless the settings name another.
fn chosen(inputs: &Inputs<'_>, plan: &Plan) -> Result<Measure, Problem> {
    let (name, first) = (inputs.text(fields::MEASURE), &plan.scenarios[0].measures);
    let mut all = plan.scenarios.iter().flat_map(|scenario| &scenario.measures);
    if let Some(measure) = all.find(|measure| name.is_empty() || measure.is_named(name)) {
        return Ok(measure.clone());
    }
    let mean = name.strip_suffix("-within").or(name.strip_suffix("-over"));
    if plan.marks.threshold.is_none()
        && mean.is_some_and(|mean| plan.scenarios[0].measure(&format!("{mean}-quantile")).is_some())
    {
        return Err(Problem::new(fields::THRESHOLD.key, say!(inputs, "threshold-needed", name = name)));
    }
    let advice = nearest(inputs.locale, name, &Vec::from_iter(first.iter().map(Measure::name)));
    let advice = advice.unwrap_or_else(|| say!(inputs, "choose-measure", first = first[0].name()));
    Err(Problem::new(fields::MEASURE.key, say!(inputs, "unknown-measure", name = excerpt(name), advice = advice)))
}

/// More is better for work done and for promises kept.
fn usual_goal(measure: &Measure) -> Goal {
    let is_work = ["served", "throughput", "firings", "started"].contains(&measure.quantity);
    if is_work || matches!(measure.statistic, Statistic::Within(_)) { Goal::Highest } else { Goal::Lowest }
}
