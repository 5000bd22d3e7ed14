//! The same recipe run in bulk: the histogram under the density, the cost, and the test of fit.

use super::recipe::Plan;
use super::{draws, inversion, scene};
use crate::experiment::bulk::{Bulk, Sampled, borders, probabilities};
use crate::labs::{fit, generator};
use crate::quality::empirical::{Evidence, Lack};
use crate::random::law::Law;
use crate::stats::chi_square::LEAST_EXPECTED;
use crate::variates::target::Target;
use crate::variates::{Method, comparison};
use crate::view::block::{Block, Output, Panel};
use crate::view::chart::{Axis, Chart, Mark, Series, Stroke};
use crate::view::numbers::tex;
use crate::view::{Inputs, Locale, Problem, Tone, say};

const ALPHA: f64 = 0.05;
const MOST_VALUES: u64 = 1_000_000;
const MOST_CANDIDATES: f64 = 1e8;

/// The panel for the stage, and those for below it, with the table of `draws` first.
pub fn panels(plan: &Plan, draws: Panel, inputs: &Inputs<'_>) -> Result<(Panel, Vec<Panel>), Problem> {
    let (recipe, n) = (&plan.recipe, inputs.count("n", 10..=MOST_VALUES)? as usize);
    if let Method::Rejection(envelope) = &recipe.method
        && envelope.factor * n as f64 > MOST_CANDIDATES
    {
        let most = (MOST_CANDIDATES / envelope.factor).floor();
        return Err(Problem::new("n", say!(inputs, "too-many-candidates", most = most)));
    }
    let (generator, seed) = generator::read(inputs)?;
    let run = inputs.run(&Bulk { recipe: recipe.clone(), generator, seed, n });
    let title = say!(inputs, "bulk-title", n = n);
    let sampled = match run.latest(0).and_then(Option::as_ref) {
        None => return Ok((Panel::new("bulk", title, Vec::new()), vec![draws])),
        Some(outcome) => outcome.as_ref().map_err(|&halt| draws::explain(halt, recipe, inputs))?,
    };

    let (mut figures, verdict) = match &sampled.fit {
        Ok(report) => (fit::outputs(report, ALPHA, inputs), fit::verdict(&report.significance, ALPHA, inputs)),
        Err(Lack::Constant) => (fit::undefined(ALPHA, inputs), Block::Note(say!(inputs, "one-value-only"))),
        Err(Lack::TooFew { needed }) => {
            (fit::undefined(ALPHA, inputs), Block::Note(say!(inputs, "too-few-to-test", needed = *needed)))
        }
    };
    let mut details = figures.split_off(2);
    let number = |name, value| Output::result(name, value, inputs);
    let statistic = |name, value: Result<f64, _>| match value {
        Ok(value) => number(name, value),
        Err(_) => Output::undefined(name, say!(inputs, &format!("result-{name}")), say!(inputs, "too-large")),
    };
    let [uniforms, values] = [sampled.uniforms, n as u64].map(|count| tex(&inputs.integer(count)));
    let cost = number("cost", sampled.uniforms as f64 / n as f64).worked(format!(r"\frac{{{uniforms}}}{{{values}}}"));
    let theory = match &recipe.method {
        Method::Rejection(_) if plan.uncovered.is_some() => Some(Output::undefined(
            "theory-acceptance",
            say!(inputs, "result-theory-acceptance"),
            say!(inputs, "not-covering"),
        )),
        Method::Rejection(envelope) => Some(number("theory-acceptance", 1.0 / envelope.factor)),
        Method::Comparison => Some(number("theory-acceptance", comparison::ACCEPTANCE)),
        _ => None,
    };
    let mean = statistic("sample-mean", sampled.tally.mean());
    match theory {
        Some(theory) => {
            figures.extend([number("acceptance", n as f64 / sampled.trials as f64), theory.toned(Tone::Theory)]);
            details.push(mean);
        }
        None => figures.push(mean),
    }
    details.extend([statistic("sample-variance", sampled.tally.variance()), cost]);

    let is_discrete = recipe.target.law.is_discrete();
    let method = say!(inputs, if is_discrete { "fit-chi-square" } else { "fit-kolmogorov" }, least = LEAST_EXPECTED);
    let mut working = vec![Block::Text(method), Block::Outputs(details)];
    let borders = borders(&recipe.target);
    if let Ok(Evidence::Counts { classes, .. }) = sampled.fit.as_ref().map(|report| &report.evidence) {
        let name = |range: std::ops::Range<usize>| class_name(&recipe.target.law, &borders, range, inputs);
        working.extend(fit::pearson(classes, &name, inputs));
    }
    let blocks =
        vec![Block::Chart(histogram(&recipe.target, &borders, sampled, inputs)), Block::Outputs(figures), verdict];
    Ok((Panel::new("bulk", title, blocks), vec![draws, Panel::new("fit", say!(inputs, "fit-title"), working)]))
}

fn class_name(law: &Law, borders: &[f64], range: std::ops::Range<usize>, locale: &Locale) -> String {
    let is_table = matches!(law, Law::Table(_));
    let first = match range.start {
        place if is_table => Some(borders[place]),
        0 => Some(law.support().0).filter(|&least| least == borders[0]),
        place => Some(borders[place - 1] + 1.0),
    };
    let last = borders.get(range.end - 1).or(borders.last().filter(|_| is_table));
    match (first.map(|x| locale.number(x)), last.map(|&x| locale.number(x))) {
        (Some(first), Some(last)) if first == last => first,
        (Some(first), Some(last)) => format!("{first} – {last}"),
        (Some(first), None) => format!("≥ {first}"),
        (None, last) => format!("≤ {}", last.unwrap_or_default()),
    }
}

fn histogram(target: &Target, borders: &[f64], sampled: &Sampled, locale: &Locale) -> Chart {
    let (window, n) = (inversion::window(target), sampled.tally.count() as f64);
    let narrowest = borders.windows(2).map(|pair| pair[1] - pair[0]).reduce(f64::min).unwrap_or(1.0);
    let shares = sampled.counts.iter().map(|&count| count as f64 / n);
    let (bars, theory, top, title): (Vec<_>, _, _, _) = if target.law.is_discrete() {
        let half = (0.4 * narrowest).clamp((window.1 - window.0) / 200.0, (window.1 - window.0) / 14.0);
        let exact = probabilities(target, borders);
        let marks = borders.iter().zip(&exact).map(|(x, &p)| [(x - half, p), (x + half, p)]).collect();
        let marks = Series::new(say!(locale, "probabilities"), Tone::Theory, Mark::Segments(marks, Stroke::Bold));
        let bars = borders.iter().zip(shares).map(|(x, share)| (x - half, x + half, share));
        (bars.collect(), marks, exact.into_iter().fold(0.0, f64::max), say!(locale, "axis-share"))
    } else {
        let bars =
            borders.windows(2).zip(shares.skip(1)).map(|(pair, share)| (pair[0], pair[1], share / (pair[1] - pair[0])));
        let (density, top) = scene::density(target, window, locale);
        (bars.filter(|bar| bar.2.is_finite()).collect(), density, top, String::new())
    };
    let y = Axis::from_zero(title, bars.iter().map(|bar| bar.2).chain([top]));
    let series = vec![Series::new(say!(locale, "histogram"), Tone::Arrival, Mark::Bars(bars)), theory];
    Chart::new(say!(locale, "bulk-description"), Axis::linear("x", window.0, window.1), y, series)
}
