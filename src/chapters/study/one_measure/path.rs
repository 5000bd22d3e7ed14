//! The measure's mean path: its value in each period of the run, over all the replications.

use crate::chapters::study::horizon::End;
use crate::chapters::study::outcomes::Study;
use crate::experiments::replications::Replications;
use crate::experiments::study::{Model, PERIODS, Reading, Scenario, Statistic};
use crate::lab::Inputs;
use crate::language::numbers::round_to;
use crate::language::say;
use crate::page::Tone;
use crate::page::block::{Block, Output, Panel};
use crate::page::chart::{Axis, Chart, Mark, Series, Stroke};
use crate::stats::comparison::tally;
use crate::stats::tally::Tally;

/// The replications are run again for the path, and more would not show.
const MOST_REPLICATIONS: usize = 1000;

struct Period {
    /// How many replications have a value in it.
    runs: usize,
    /// Its mean is the ratio of all the sums to all their divisors, and its variance that ratio's, to first order.
    tally: Tally,
}

impl Period {
    fn of(paths: &[&Vec<f64>], period: usize) -> Self {
        let terms = Vec::from_iter(paths.iter().map(|path| (path[2 * period], path[2 * period + 1])));
        let (sums, divisors) = terms.iter().fold((0.0, 0.0), |all, one| (all.0 + one.0, all.1 + one.1));
        let (ratio, mean_divisor) = (sums / divisors, divisors / terms.len() as f64);
        let values = Vec::from_iter(terms.iter().map(|(sum, divisor)| ratio + (sum - ratio * divisor) / mean_divisor));
        Self { runs: terms.iter().filter(|(_, divisor)| *divisor > 0.0).count(), tally: tally(&values) }
    }
}

/// `None` if the measure has no path.
pub fn panel(inputs: &Inputs<'_>, study: &Study) -> Option<Panel> {
    let (measure, (plan, planned)) = (&study.runs.as_ref()?.measure, study.planned(study.shown)?);
    let has_path = match &planned.built.model {
        Model::Program(program) => program.with_paths.contains(&measure.name()),
        _ => measure.statistic != Statistic::End,
    };
    if !has_path || study.sample().failure.is_some() {
        return None;
    }
    let waiting = || Some(Panel::new("path", say!(inputs, "path-title"), vec![Block::Note(inputs.pending())]));
    let Some(until) = span(study) else { return waiting() };
    let count = study.replications.min(MOST_REPLICATIONS);
    let reading =
        Reading::Path { measure: planned.measure(&measure.name())?, until: Some(until).filter(|&until| until > 0.0)? };
    let run = inputs
        .run(&Replications { scenarios: vec![Scenario { reading, ..planned.run.clone() }], numbers: 0..count as u32 });
    if !run.is_complete() {
        return waiting();
    }

    let paths = Vec::from_iter(run.finished().flatten().flatten());
    let periods = Vec::from_iter((0..PERIODS).map(|period| Period::of(&paths, period)));
    let middle = |period: usize| until * (period as f64 + 0.5) / PERIODS as f64;
    // As a run drains, only the worst days are still observed, and their mean would pass for that of all.
    let fullest = periods.iter().map(|period| period.runs).max().unwrap_or(0);
    let is_typical = |&period: &usize| 2 * periods[period].runs >= fullest;
    let points = Vec::from_iter(
        (0..PERIODS)
            .filter(is_typical)
            .filter_map(|period| Some((middle(period), periods[period].tally.interval(study.level).ok()?))),
    );
    let mut series = vec![
        Series::new(
            say!(inputs, "series-mean"),
            Tone::Service,
            Mark::Band(points.iter().map(|(time, it)| (*time, it.low(), it.high())).collect()),
        ),
        Series::new(
            say!(inputs, "series-path", count = count),
            Tone::Service,
            Mark::Line(points.iter().map(|(time, it)| (*time, it.mean)).collect(), Stroke::Bold),
        ),
    ];
    let mut rule = |id, tone, mark| series.push(Series::new(say!(inputs, id), tone, mark));
    let warmup = match planned.built.horizon.end {
        End::Program(_) => planned.built.horizon.program_warmup().unwrap_or(0.0),
        _ => plan.warmup,
    };
    if warmup > 0.0 {
        rule("series-warmup", Tone::Changed, Mark::Vertical(warmup, Stroke::Dashed));
    }
    if let End::Close(close) = planned.built.horizon.end {
        rule("series-close", Tone::Muted, Mark::Vertical(close, Stroke::Dashed));
    }
    let exact = study.exact_mean(study.shown);
    exact.inspect(|&exact| rule("column-exact", Tone::Theory, Mark::Horizontal(exact, Stroke::Dashed)));

    // A program's measure may be negative, as a stock with a backlog is.
    let lowest = points.iter().filter(|(_, it)| it.mean < 0.0).map(|(_, it)| it.low()).fold(0.0, f64::min);
    let highest = points.iter().map(|(_, interval)| interval.high()).chain(exact).fold(0.0, f64::max);
    let y = Axis::linear("", 1.08 * lowest, 1.08 * highest);
    let x = Axis::linear(say!(inputs, "axis-time", width = round_to(until / PERIODS as f64, 3)), 0.0, until);
    let chart = Chart::new(say!(inputs, "path-description", measure = &study.label, count = count), x, y, series);
    let means = Output::column("path", periods.iter().map(|period| period.tally.mean().ok()));
    Some(Panel::new("path", say!(inputs, "path-title"), vec![Block::Chart(chart), Block::Outputs(vec![means])]))
}

/// The stop time. Without one, it is as long as the last run drains, as all runs go on, or as a program's first run.
fn span(study: &Study) -> Option<f64> {
    let planned = study.planned(study.shown)?.1;
    let ends = || {
        study.is_complete.then(|| study.values(study.shown, planned.measure("end")).into_iter().take(MOST_REPLICATIONS))
    };
    match planned.built.horizon.end {
        End::Time(until) => Some(until),
        End::Program(_) => {
            let Model::Program(program) = &planned.built.model else { return None };
            Some(planned.built.horizon.stop_time().unwrap_or(program.end))
        }
        End::Count { .. } => Some(ends()?.fold(f64::NAN, f64::min)),
        End::Close(_) | End::NothingLeft => Some(ends()?.fold(f64::NAN, f64::max)),
    }
}
