//! Measures and scenarios in words, the lists that choose among them, and what to say of a sample.

use super::fields::Subject;
use super::outcomes::Study;
use super::plan::{Plan, Planned};
use super::{fields, pasted, scenarios, subject};
use crate::experiments::study::{Marks, Measure, Statistic};
use crate::lab::Inputs;
use crate::language::numbers::{names, round_to};
use crate::language::{Locale, capitalised, say};
use crate::page::Tone;
use crate::page::block::{Block, Control};
use crate::parse::model_text::excerpt;

/// Such as "desk: wait, maximum".
pub fn label(locale: &Locale, measure: &Measure, marks: Marks) -> String {
    if measure.statistic == Statistic::Given {
        return measure.owner.clone();
    }
    let quantity = say!(locale, &format!("quantity-{}", measure.quantity));
    let statistic = match measure.statistic {
        Statistic::Mean(_) => Some("mean"),
        Statistic::TimeAverage(..) if measure.quantity != "utilisation" => Some("average"),
        other => other.suffix(),
    };
    let (share, threshold) = (percent(locale, marks.quantile), marks.threshold.unwrap_or(0.0));
    let text = match statistic {
        Some(id) => say!(locale, &format!("statistic-{id}"), quantity = quantity, share = share, threshold = threshold),
        None => quantity,
    };
    match &*measure.owner {
        "" => capitalised(text),
        owner => say!(locale, "labelled", label = owner, text = text),
    }
}

/// To four digits, or more if it would then read 100 %.
pub fn percent(locale: &Locale, share: f64) -> String {
    format!("{}\u{202f}%", locale.exact(round_to(100.0 * share, if share > 0.9999 { 12 } else { 4 })))
}

/// The scenarios at these places, by their numbers.
pub fn numbers(scenarios: &[usize]) -> String {
    names(scenarios, 12, |scenario| (scenario + 1).to_string())
}

/// The measures that are worth a row, and the one of this name even if it is not.
pub fn listed<'a>(plan: &'a Plan, name: &str) -> Vec<&'a Measure> {
    let first = &plan.scenarios[0].measures;
    // A measure that is trivial in one scenario may matter in another.
    let matters = |&(place, measure): &(usize, &Measure)| {
        let mut alike = plan.scenarios.iter().filter_map(|scenario| scenario.measures.get(place));
        measure.is_named(name)
            || alike
                .any(|other| !other.is_trivial && other.owner == measure.owner && other.quantity == measure.quantity)
    };
    first.iter().enumerate().filter(matters).map(|(_, measure)| measure).collect()
}

pub fn measure_choice(inputs: &Inputs<'_>, plan: &Plan, name: &str) -> Control {
    let option = |measure: &Measure| (measure.name(), label(inputs.locale, measure, plan.marks));
    let mut options = Vec::from_iter(listed(plan, name).into_iter().map(option));
    options.extend(options.iter().all(|(other, _)| other != name).then(|| (name.to_owned(), excerpt(name))));
    Control::Select { key: fields::MEASURE.key, label: say!(inputs, "field-measure"), options, value: name.to_owned() }
}

impl Study {
    /// `None` for a pasted table, which has only one.
    pub fn measure_choice(&self, inputs: &Inputs<'_>) -> Option<Control> {
        self.runs.as_ref().map(|runs| measure_choice(inputs, &runs.plan, &runs.measure.name()))
    }

    /// `None` if there is only one.
    pub fn scenario_choice(&self, inputs: &Inputs<'_>) -> Option<Control> {
        let options =
            (0..self.scenarios.len()).map(|scenario| ((scenario + 1).to_string(), self.numbered(scenario))).collect();
        let (key, label, value) = (fields::SCENARIO.key, say!(inputs, "field-scenario"), (self.shown + 1).to_string());
        (self.scenarios.len() > 1).then_some(Control::Select { key, label, options, value })
    }

    pub fn numbered(&self, scenario: usize) -> String {
        format!("{}. {}", scenario + 1, self.scenarios[scenario].name)
    }

    /// What the reader must know before trusting the intervals of these `scenarios`.
    pub fn cautions(&self, inputs: &Inputs<'_>, scenarios: &[usize]) -> Vec<Block> {
        let failures = Vec::from_iter(scenarios.iter().filter_map(|&scenario| self.failure_sentence(inputs, scenario)));
        let others = (failures.len() > 1).then(|| say!(inputs, "others-failed", count = failures.len() - 1));
        let failure = failures.into_iter().take(1).chain(others).reduce(|first, others| format!("{first} {others}"));

        let left_out: usize = scenarios.iter().map(|&scenario| self.scenarios[scenario].left_out()).sum();
        let id = if self.runs.is_some() { "left-out" } else { "left-out-cells" };
        let missing = (left_out > 0).then(|| say!(inputs, id, count = left_out));

        let standing = || scenarios.iter().copied().filter(|&scenario| self.scenarios[scenario].interval.is_some());
        let is_fixed = |scenario| {
            let same = |(one, other): (&f64, &f64)| one.to_bits() == other.to_bits();
            self.rows(scenario).windows(2).all(|pair| pair[0].iter().zip(pair[1]).all(same))
        };
        let is_flat =
            |&scenario: &usize| self.scenarios[scenario].interval.is_some_and(|interval| interval.half_width == 0.0);
        let is_zero = |scenario: usize| self.scenarios[scenario].values.iter().all(|&value| value == 0.0);
        let alike = match standing().filter(is_flat).count() {
            _ if !self.is_complete || self.runs.is_none() => None,
            0 => None,
            _ if standing().all(is_fixed) => Some(say!(inputs, "nothing-random")),
            _ if subject(inputs) == Subject::Program && standing().all(is_zero) => Some(say!(inputs, "always-zero")),
            _ => Some(say!(inputs, "no-variation")),
        };
        let varying = Vec::from_iter(standing().filter(|scenario| self.is_complete && !is_flat(scenario)));
        let twins = self.twins(&varying).map(|(one, other)| say!(inputs, "twins", one = one + 1, other = other + 1));
        let uncounted =
            scenarios.iter().any(|&it| self.overlooks_some(it)).then(|| Block::Note(say!(inputs, "served-only")));
        let samples = self.runs.is_none().then(|| pasted::read(inputs).ok()).flatten();
        let labels = samples.filter(|samples| !samples.passed_over.is_empty()).map(|samples| {
            let numbers = names(&samples.passed_over, 12, usize::to_string);
            Block::Note(say!(inputs, "data-labels", count = samples.passed_over.len(), numbers = numbers))
        });
        let notes = missing.into_iter().chain(alike).chain(twins).map(|text| Block::Callout(Tone::Changed, text));
        failure
            .map(|text| Block::Callout(Tone::Loss, text))
            .into_iter()
            .chain(notes)
            .chain(uncounted)
            .chain(
                scenarios
                    .iter()
                    .find_map(|&it| self.shares_its_room(it))
                    .map(|name| Block::Note(say!(inputs, "same-capacity", name = name))),
            )
            .chain(labels)
            .collect()
    }

    /// The first two of these `scenarios` that have the same value in each replication.
    fn twins(&self, scenarios: &[usize]) -> Option<(usize, usize)> {
        let bits = |scenario: usize| self.scenarios[scenario].values.iter().map(|value| value.to_bits());
        scenarios.iter().enumerate().find_map(|(place, &other)| {
            Some((*scenarios[..place].iter().find(|&&one| bits(one).eq(bits(other)))?, other))
        })
    }

    /// A station whose servers this scenario changes while its capacity, which counts them, stays.
    fn shares_its_room(&self, scenario: usize) -> Option<&str> {
        let (plan, Planned { changes, .. }) = self.planned(scenario)?;
        let mut stations =
            changes.iter().filter_map(|change| change.path.strip_prefix("station.")?.strip_suffix(".servers"));
        stations.find(|station| {
            let capacity = format!("station.{station}.capacity");
            let is_finite = scenarios::value_in(&[], &capacity, &plan.written.parameters).parse::<u64>().is_ok();
            is_finite && changes.iter().all(|change| change.path != capacity)
        })
    }

    /// Whether the chosen measure is a time, which a scenario's customers who are lost or give up do not have.
    fn overlooks_some(&self, scenario: usize) -> bool {
        let Some((runs, (_, planned))) = self.runs.as_ref().zip(self.planned(scenario)) else { return false };
        let Measure { owner, quantity, .. } = &runs.measure;
        let is_concerned = |other: &Measure| *quantity == "response" || owner.split('.').next() == Some(&other.owner);
        let is_unserved = |other: &Measure| ["lost", "abandoned"].contains(&other.quantity) && !other.is_trivial;
        ["wait", "response"].contains(quantity)
            && planned.measures.iter().any(|other| is_unserved(other) && is_concerned(other))
    }
}
