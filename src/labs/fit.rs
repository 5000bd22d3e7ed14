//! A test of fit for a reader: its figures, its verdict, and the working of a chi-square.

use std::ops::Range;

use crate::quality::empirical::Report;
use crate::quality::empirical::null_law::{NullLaw, Significance, Verdict};
use crate::stats::chi_square::Class;
use crate::view::block::{Block, Output};
use crate::view::numbers::{NO_VALUE, superscript, tex};
use crate::view::table::{Column, Row, Table};
use crate::view::{Locale, Tone, say};

const MOST_ROWS: usize = 128;

/// A p-value at either extreme keeps the digits that tell how extreme it is.
pub fn p_text(significance: &Significance, locale: &Locale) -> String {
    match *significance {
        Significance { p: 1e-300..1e-4, .. } => locale.significant(significance.p, 1),
        Significance { p: ..1e-4, log10_p: -9999.0.., .. } => {
            format!("10{}", superscript(significance.log10_p.round()))
        }
        Significance { p: ..1e-4, .. } => "≈ 0".to_owned(),
        Significance { lower: Some(0.0), .. } => "≈ 1".to_owned(),
        Significance { lower: Some(lower @ ..1e-4), .. } => format!("1 − {}", locale.significant(lower, 1)),
        Significance { p, .. } => locale.fixed(p, if (0.01..0.99).contains(&p) { 3 } else { 4 }),
    }
}

/// The end of its messages' names, its colour and its sign.
pub fn look(verdict: Verdict) -> (&'static str, Tone, &'static str) {
    match verdict {
        Verdict::Fails => ("fails", Tone::Loss, "✗"),
        Verdict::Rejected => ("rejected", Tone::Changed, "?"),
        Verdict::Passes => ("passes", Tone::Service, "✓"),
        Verdict::SuspiciouslyGood => ("suspicious", Tone::Changed, "?"),
        Verdict::TooGood => ("too-good", Tone::Loss, "✗"),
    }
}

pub fn verdict(significance: &Significance, alpha: f64, locale: &Locale) -> Block {
    let (id, tone, sign) = look(significance.verdict(alpha));
    let words = say!(locale, &format!("verdict-{id}"), level = 100.0 * alpha, times = (1.0 / alpha).round());
    Block::Callout(tone, format!("{sign} {words}"))
}

/// The end of the names of the messages about a statistic of this law.
pub fn family(law: &NullLaw) -> &'static str {
    match law {
        NullLaw::ChiSquare { .. } => "chi-square",
        NullLaw::Kolmogorov { .. } => "kolmogorov",
        NullLaw::Normal => "normal",
        NullLaw::Discrete { .. } => "collisions",
    }
}

/// `statistic`, `df`, `critical` and `p`.
pub fn outputs(report: &Report, alpha: f64, locale: &Locale) -> Vec<Output> {
    let Report { statistic, law, significance, .. } = report;
    let number = |name, label, value| Output::number(name, label, value, **locale);
    let df = match law {
        NullLaw::ChiSquare { df } => Output::result("df", *df as f64, locale),
        _ => Output::undefined("df", say!(locale, "result-df"), say!(locale, "no-df")),
    };
    let p = Output { text: p_text(significance, locale), ..Output::result("p", significance.p, locale) };
    vec![
        number("statistic", say!(locale, &format!("statistic-{}", family(law))), *statistic).toned(Tone::Arrival),
        p.toned(look(significance.verdict(alpha)).1),
        number("critical", say!(locale, "result-critical", level = 100.0 * alpha), law.critical_value(alpha)),
        df,
    ]
}

/// The same results, when there is no test.
pub fn undefined(alpha: f64, locale: &Locale) -> Vec<Output> {
    let names = ["statistic", "p", "critical", "df"];
    let label = |name| say!(locale, &format!("result-{name}"), level = 100.0 * alpha);
    names.map(|name| Output::undefined(name, label(name), NO_VALUE.to_owned())).into()
}

/// Pearson's sum, class by class. `name` names a range of categories.
pub fn pearson(classes: &[Class], name: &dyn Fn(Range<usize>) -> String, locale: &Locale) -> Vec<Block> {
    let row = |name: String, classes: &[Class]| {
        let observed: u64 = classes.iter().map(|class| class.observed).sum();
        let sum = |of: fn(&Class) -> f64| classes.iter().map(of).sum::<f64>();
        let figures = [locale.fixed(sum(|class| class.expected), 2), locale.fixed(sum(Class::term), 4)];
        Row::of([name, locale.integer(observed)].into_iter().chain(figures))
    };
    let (shown, others) = classes.split_at(classes.len().min(MOST_ROWS));
    let rows = shown.chunks(1).map(|class| row(name(class[0].categories.clone()), class));
    let rest = (!others.is_empty()).then(|| row(say!(locale, "other-classes", count = others.len()), others));
    let titles = ["observed", "expected", "term"].map(|id| Column::number(say!(locale, &format!("column-{id}"))));
    let table = Table {
        columns: [Column::text(say!(locale, "column-class"))].into_iter().chain(titles).collect(),
        rows: rows.chain(rest).collect(),
        totals: Some(row(say!(locale, "column-total"), classes)),
        ..Table::default()
    };
    let term = |class: &Class| {
        let expected = tex(&locale.number(class.expected));
        format!(r"\frac{{({} - {expected})^2}}{{{expected}}}", tex(&locale.integer(class.observed)))
    };
    let sum = format!(
        r"\chi^2 = \sum \frac{{(O - E)^2}}{{E}} = {} + {} {} = {}",
        term(&classes[0]),
        if classes.len() > 2 { r"\dots +" } else { "" },
        term(&classes[classes.len() - 1]),
        tex(&locale.number(classes.iter().map(Class::term).sum())),
    );
    let df = format!("{} - 1 = {}", classes.len(), classes.len() - 1);
    let formulas = vec![(say!(locale, "statistic-chi-square"), sum), (say!(locale, "result-df"), df)];
    vec![Block::formulas(formulas), Block::Table(table)]
}
