//! The opening view: a density over the histogram, beside the families ranked by AIC.

use super::candidates::{Fitted, explain, name};
use super::fields::{ALPHA, Choice, FAMILY, VIEW, View};
use super::histogram::Classes;
use super::{Case, look, spelling, testing};
use crate::language::numbers::NO_VALUE;
use crate::language::say;
use crate::page::Tone;
use crate::page::block::{Block, Control, Panel};
use crate::page::table::{Cell, Column, Emphasis, Row, Table};
use crate::settings::Problem;
use crate::stats::fitting::Family;

/// Below this difference of AIC, the data hardly tell two families apart (Burnham and Anderson).
const CLOSE: f64 = 2.0;

pub fn panels(case: &Case<'_>) -> Result<Vec<Panel>, Problem> {
    let (Case { candidates, inputs, .. }, classes) = (*case, Classes::of(case)?);
    let curve = |fitted: &Fitted, tone| (fitted.candidate.fit, name(fitted.family(), inputs.locale), tone);
    let chosen = candidates.chosen();
    let other_best = candidates.best().filter(|best| chosen.is_some_and(|chosen| chosen.family() != best.family()));
    let curves =
        other_best.map(|best| curve(best, Tone::Muted)).into_iter().chain(chosen.map(|it| curve(it, Tone::Theory)));
    let chart = classes.draggable(classes.chart(&Vec::from_iter(curves), case), case);
    let density = vec![Block::Chart(chart), Block::Controls(vec![classes.slider(case)])];

    let alpha = inputs.read(ALPHA)?;
    let mut ranking = look::cautions(case);
    ranking.extend(verdict(alpha, case));
    ranking.extend(candidates.is_complete.then(|| Block::Table(table(alpha, case))));
    Ok(vec![
        Panel::new("density", say!(inputs, "density-title", count = case.data.values.len()), density),
        Panel::new(
            "ranking",
            say!(inputs, if candidates.are_counts { "ranking-counts" } else { "ranking-title" }),
            ranking,
        ),
    ])
}

/// A family's row, which chooses it.
pub fn row(family: Family, cells: impl IntoIterator<Item = Cell>, case: &Case<'_>) -> Row {
    let is_chosen = case.candidates.choice == Choice::Of(family)
        || case.candidates.chosen().is_some_and(|chosen| chosen.family() == family);
    Row {
        action: Some(FAMILY.to(Choice::Of(family))),
        emphasis: Emphasis::changed_if(is_chosen),
        key: Some(super::fields::word(family).to_owned()),
        ..Row::of([name(family, case.inputs.locale).into()].into_iter().chain(cells))
    }
}

fn table(alpha: f64, case: &Case<'_>) -> Table {
    let (candidates, locale) = (case.candidates, case.inputs.locale);
    let least = candidates.best().and_then(|best| best.candidate.aic());
    let fitted = candidates.fitted.iter().map(|fitted| {
        let aic = match fitted.candidate.aic().zip(least) {
            Some((aic, least)) => locale.fixed((aic - least).max(0.0), 1).into(),
            None => Cell::toned(say!(locale, "impossible-short"), Tone::Muted),
        };
        let spelt = spelling::shown(&spelling::of_fit(&fitted.candidate.fit), locale.language);
        row(fitted.family(), [spelt.into(), aic, testing::pearson_cell(&fitted.pearson, alpha, locale)], case)
    });
    let unfit = candidates.unfit.iter().map(|&(family, why)| {
        let blank = || Cell::toned(NO_VALUE, Tone::Muted);
        row(family, [Cell::toned(explain(why, locale), Tone::Muted), blank(), blank()], case)
    });
    let columns = [Column::text(say!(locale, "field-family")), Column::text(say!(locale, "result-distribution"))];
    let figures = ["column-aic", "column-p-chi-square"].map(|id| Column::number(say!(locale, id)));
    Table {
        columns: columns.into_iter().chain(figures).collect(),
        rows: fitted.chain(unfit).collect(),
        keeps_columns: true,
        ..Table::default()
    }
}

fn verdict(alpha: f64, case: &Case<'_>) -> Vec<Block> {
    let Case { candidates, inputs, .. } = *case;
    let is_rejected = |fitted: &Fitted| fitted.pearson.p().is_ok_and(|p| p <= alpha);
    let (Some(chosen), Some(best)) = (candidates.chosen(), candidates.best()) else {
        let tone =
            if candidates.is_complete && candidates.choice != Choice::Empirical { Tone::Loss } else { Tone::Muted };
        let offer = (candidates.is_complete && candidates.fitted.is_empty()).then(|| offer_empirical(case));
        return [Block::Callout(tone, candidates.why_none(inputs))].into_iter().chain(offer.flatten()).collect();
    };
    if candidates.fitted.iter().all(is_rejected) {
        // A true family is rejected in a share alpha of samples, and then seldom by much.
        if !candidates.are_counts && best.pearson.p().is_ok_and(|p| p > alpha / 5.0) {
            let family = name(best.family(), inputs.locale);
            let words = say!(inputs, "narrowly-rejected", level = 100.0 * alpha, family = family);
            let action = Some(VIEW.to(View::Test));
            let button = Control::Button { label: say!(inputs, "see-other-tests"), action, primary: true };
            return vec![Block::Callout(Tone::Changed, words), Block::Controls(vec![button])];
        }
        return nothing_fits(say!(inputs, "nothing-fits-chi-square", level = 100.0 * alpha), case);
    }
    let least = best.candidate.aic().unwrap_or(0.0);
    let above = |fitted: &Fitted| fitted.candidate.aic().map(|aic| aic - least);
    let close = candidates.fitted.iter().skip(1).filter(|other| above(other).is_some_and(|above| above < CLOSE));
    let (family, best_name) = (name(chosen.family(), inputs.locale), name(best.family(), inputs.locale));
    let rank = match above(chosen) {
        None => say!(inputs, "rank-impossible", family = family),
        Some(_) if chosen.family() == best.family() => {
            say!(inputs, "rank-best", family = family, close = close.count())
        }
        Some(above) => {
            let id = if above < CLOSE { "rank-close" } else { "rank-behind" };
            say!(inputs, id, family = family, best = best_name, above = inputs.locale.fixed(above, 1))
        }
    };
    let (tone, id) = match chosen.pearson.p() {
        Ok(p) if p <= alpha => (Tone::Loss, "rank-rejected"),
        Ok(_) if above(chosen).is_some_and(|above| above < CLOSE) => (Tone::Service, "rank-not-rejected"),
        Ok(_) => (Tone::Changed, "rank-not-rejected"),
        Err(_) => (Tone::Changed, "rank-untested"),
    };
    // A normal is kept positive wherever it is a duration.
    let goes_negative = chosen.family() != Family::Normal && chosen.candidate.fit.support().0 < 0.0;
    let verdict = format!("{rank} {}", say!(inputs, id, level = 100.0 * alpha));
    if goes_negative && case.data.sample.least() >= 0.0 {
        let tone = if tone == Tone::Service { Tone::Changed } else { tone };
        return vec![Block::Callout(tone, format!("{verdict} {}", say!(inputs, "rank-negative")))];
    }
    vec![Block::Callout(tone, verdict)]
}

/// Says so, with this `evidence`, and offers the data's own distribution.
pub fn nothing_fits(evidence: String, case: &Case<'_>) -> Vec<Block> {
    /// From this size on, a test sees differences that seldom change a simulation's answer.
    const LARGE: usize = 2000;
    let advice = say!(case.inputs, if case.data.values.len() >= LARGE { "nothing-fits-large" } else { "nothing-fits" });
    [Block::Callout(Tone::Loss, format!("✗ {evidence} {advice}"))].into_iter().chain(offer_empirical(case)).collect()
}

fn offer_empirical(case: &Case<'_>) -> Option<Block> {
    let action = Some(FAMILY.to(Choice::Empirical).and("view", "use"));
    let button = Control::Button { label: say!(case.inputs, "use-empirical"), action, primary: true };
    (case.candidates.choice != Choice::Empirical).then(|| Block::Controls(vec![button]))
}
