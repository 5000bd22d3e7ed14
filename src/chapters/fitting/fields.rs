//! The chapter's settings.

use super::records;
use crate::parse::values::LATEST;
use crate::settings::Place::{Folded, Main, Stage};
use crate::settings::{Count, Field, List, Options, Real, group, options};
use crate::shared::generator;
use crate::stats::fitting::{Family, Method};

options! {
    pub enum View { Look = "look", Fit = "fit", Likelihood = "likelihood", Test = "test", Use = "use", Rates = "rates" }
}

options! {
    /// What a list of numbers stands for.
    pub enum Meaning { Guessed = "auto", Measurements = "measurements", Counts = "counts", ArrivalTimes = "times" }
}

options! {
    pub enum Plot { Quantiles = "qq", Probabilities = "pp", Functions = "cdf", Resamples = "bootstrap" }
}

options! {
    /// The part that the data play in a queue.
    pub enum Role { Service = "service", Interarrival = "arrivals" }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Best,
    Of(Family),
    Empirical,
}

const CHOICES: Options<Choice> = options![
    "best" => Choice::Best,
    "exp" => Choice::Of(Family::Exponential),
    "uniform" => Choice::Of(Family::Uniform),
    "triangular" => Choice::Of(Family::Triangular),
    "normal" => Choice::Of(Family::Normal),
    "lognormal" => Choice::Of(Family::Lognormal),
    "gamma" => Choice::Of(Family::Gamma),
    "erlang" => Choice::Of(Family::Erlang),
    "weibull" => Choice::Of(Family::Weibull),
    "beta" => Choice::Of(Family::Beta),
    "poisson" => Choice::Of(Family::Poisson),
    "geometric" => Choice::Of(Family::Geometric),
    "binomial" => Choice::Of(Family::Binomial),
    "empirical" => Choice::Empirical,
];

/// The family's name in the book's spelling.
pub fn word(family: Family) -> &'static str {
    CHOICES.word(Choice::Of(family))
}

/// What was set for other values has no meaning for new ones.
pub const DATA: Field<List> = Field::list("data", List::Numbers, Main)
    .keeping(records::describe)
    .resetting(&["edge", "trial", "role", "period", GROUP.key]);
pub const FREQUENCIES: Field<List> = Field::list("frequencies", List::Numbers, Main);
/// Such as `gaps-1`, or `3-2` for the third column less the second.
pub const SERIES: Field = Field::text("series", Stage).resetting(&["edge", "trial", "cuts", "role"]);
/// Such as `5:repair`, for the rows with that label in the fifth column.
pub const GROUP: Field = Field::text("group", Stage).resetting(&["edge", "trial", "cuts"]);
/// In seconds.
pub const UNIT: Field<Options<f64>> =
    Field::choice("unit", options!["minutes" => 60.0, "seconds" => 1.0, "hours" => 3600.0, "days" => 86_400.0], Main)
        .resetting(&["edge", "trial", "cuts", "period", "other"]);
pub const MEANING: Field<Options<Meaning>> =
    Field::choice("kind", Meaning::OPTIONS, Main).resetting(&["edge", "trial"]);

pub const FAMILY: Field<Options<Choice>> = Field::choice("family", CHOICES, Main).resetting(&["parameter", "trial"]);
pub const METHOD: Field<Options<Method>> =
    Field::choice("method", options!["likelihood" => Method::Likelihood, "moments" => Method::Moments], Main);
/// A number, or `auto`.
pub const SHIFT: Field = Field::text("shift", Main).resetting(&["trial"]);
pub const UPPER: Field<Real> = Field::real("upper", -LATEST..=LATEST, Main);
pub const CUTS: Field<List> = Field::list("cuts", List::Numbers, Folded);

pub const VIEW: Field<Options<View>> = Field::choice("view", View::OPTIONS, Stage).or("fit");
/// The upper bound of the histogram's first class.
pub const EDGE: Field<Real> = Field::real("edge", f64::MIN..=f64::MAX, Stage);
/// The parameter that the reader drags, from 1, and the value that it is given.
pub const PARAMETER: Field<Count> = Field::count("parameter", 1..=3, Stage).or("1").resetting(&["trial"]);
pub const TRIAL: Field<Real> = Field::real("trial", f64::MIN..=f64::MAX, Stage);

pub const PLOT: Field<Options<Plot>> = Field::choice("plot", Plot::OPTIONS, Stage);
/// With 199 resamples, the smallest p-value is the smallest level.
pub const ALPHA: Field<Real> = Field::real("alpha", 0.005..=0.25, Folded).or("0.05");
pub const RESAMPLES: Field<Count> = Field::count("resamples", 199..=9999, Folded);

pub const ROLE: Field<Options<Role>> = Field::choice("role", Role::OPTIONS, Stage).or("");
/// The distribution of the queue's other time.
pub const OTHER: Field = Field::text("other", Stage).resetting(&[KEPT.key]);
/// The part that `other` was fitted for. It then plays no other.
pub const KEPT: Field<Options<Role>> = Field::choice("kept", Role::OPTIONS, Stage).or("");
pub const LOAD: Field<Real> = Field::real("load", 0.05..=0.95, Stage).or("0.8");
pub const SERVERS: Field<Count> = Field::count("servers", 1..=100, Stage).or("1");
/// The length of a period, over which the arrival rate is constant.
pub const PERIOD: Field<Real> = Field::real("period", 1e-9..=LATEST, Stage);

pub const ALL: &[&[Field]] = &[
    group![DATA, FREQUENCIES, UNIT, MEANING, FAMILY, METHOD, SHIFT, UPPER, CUTS, ALPHA, RESAMPLES, generator::SEED],
    group![VIEW, SERIES, GROUP, EDGE, PARAMETER, TRIAL, PLOT, ROLE, OTHER, KEPT, LOAD, SERVERS, PERIOD],
];
