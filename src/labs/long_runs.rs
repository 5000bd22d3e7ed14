//! What the chapters that make long runs share: their limit, their theory, and their messages.

use std::rc::Rc;

use super::queue;
use crate::experiment::long_run::{Halt, expected_arrivals};
use crate::models::station::{Arrivals, Durations, Spec};
use crate::random::law::Law;
use crate::stats::Undefined;
use crate::theory::NoAnswer;
use crate::theory::station::{Patience, Service, Station};
use crate::view::{Inputs, Locale, Problem, say};

/// The most customers in one experiment, over all its runs.
pub const MOST_CUSTOMERS: u64 = 2_000_000_000;

/// The station of the queue settings, which runs for `usual` departures unless told otherwise.
pub fn read(inputs: &Inputs<'_>, usual: u64) -> Result<Rc<Spec>, Problem> {
    let spec = queue::read(inputs, &queue::Length { usual, most: MOST_CUSTOMERS })?;
    check_work(inputs, if spec.stop.departures.is_some() { "customers" } else { "until" }, &spec, 1)?;
    Ok(spec.into())
}

/// Refuses, at the field `key`, an experiment of so many `runs` if it is past the limit.
pub fn check_work(inputs: &Inputs<'_>, key: &str, spec: &Spec, runs: u64) -> Result<(), Problem> {
    let customers = expected_arrivals(spec) * runs as f64;
    if customers <= MOST_CUSTOMERS as f64 {
        return Ok(());
    }
    Err(if customers.is_finite() {
        Problem::new(
            key,
            say!(inputs, "too-much-work", customers = customers.round(), most = inputs.integer(MOST_CUSTOMERS)),
        )
    } else {
        explain_halt(Halt::Stalled, inputs)
    })
}

/// The station as queueing theory sees it.
pub fn in_theory(spec: &Spec) -> Result<Station, NoAnswer> {
    let (Arrivals::Gaps(Durations::Law(gaps)), Durations::Law(services)) = (&spec.arrivals, &spec.services) else {
        return Err(NoAnswer::NoFormula);
    };
    let mean_service = services.mean();
    Ok(Station {
        arrival_rate: gaps.exponential_rate().ok_or(NoAnswer::NoFormula)?,
        mean_service,
        service: match services {
            law if law.exponential_rate().is_some() => Service::Exponential,
            law if law.variance() == 0.0 => Service::Constant,
            law if law.variance().is_infinite() => return Err(NoAnswer::HeavyTail),
            law => Service::General { scv: law.variance() / (mean_service * mean_service) },
        },
        servers: spec.servers,
        capacity: spec.capacity.map(u32::try_from).transpose().map_err(|_| NoAnswer::TooLarge)?,
        patience: match &spec.patience {
            None => Patience::Unlimited,
            Some(Durations::Law(Law::Constant(patience))) => Patience::Constant(*patience),
            Some(Durations::Law(law)) if law.exponential_rate().is_some() => Patience::Exponential { mean: law.mean() },
            Some(_) => return Err(NoAnswer::NoFormula),
        },
    })
}

pub fn explain_halt(halt: Halt, inputs: &Inputs<'_>) -> Problem {
    match halt {
        Halt::Fault(fault) => queue::explain(fault, inputs),
        Halt::Stalled => Problem::new("gaps", say!(inputs, "clock-stalled")),
    }
}

pub fn why_no_theory(cause: NoAnswer, locale: &Locale) -> String {
    match cause {
        NoAnswer::Unstable { load } => say!(locale, "theory-unstable", load = load),
        NoAnswer::NoFormula => say!(locale, "theory-no-formula"),
        NoAnswer::HeavyTail => say!(locale, "theory-heavy-tail"),
        NoAnswer::OutOfRange => say!(locale, "theory-out-of-range"),
        NoAnswer::TooLarge => say!(locale, "theory-too-large"),
    }
}

pub fn why_undefined(cause: Undefined, locale: &Locale) -> String {
    match cause {
        Undefined::TooFew { needed, given } => say!(locale, "undefined-too-few", needed = needed, given = given),
        Undefined::Level => say!(locale, "undefined-level"),
        Undefined::Target => say!(locale, "undefined-target"),
        Undefined::ZeroMean => say!(locale, "undefined-zero-mean"),
        Undefined::Constant => say!(locale, "undefined-constant"),
        Undefined::EmptyCycles => say!(locale, "undefined-empty-cycles"),
        Undefined::Setting => say!(locale, "undefined-setting"),
        Undefined::Overflow => say!(locale, "undefined-overflow"),
    }
}
