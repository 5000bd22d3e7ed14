//! Says why a network's run has ended badly, or why a solver does not apply to it.

use super::Model;
use crate::experiment::long_run::Halt;
use crate::experiment::network_runs::LONGEST_DROUGHT;
use crate::labs::generator;
use crate::models::network::{Fault, MOST_AT_ONCE, MOST_PRESENT, Place};
use crate::theory::network::{Cause, MOST_STATES, Obstacle};
use crate::view::{Inputs, Locale, Problem, Settings, say};

impl Model {
    pub fn halt(&self, halt: Halt, inputs: &Inputs<'_>) -> Problem {
        let (place, message) = self.why_halted(halt, inputs);
        self.problem(inputs, place, message)
    }

    /// A station that nobody comes to, most often for want of a `to`.
    pub fn unreached(&self, inputs: &Inputs<'_>) -> Option<Problem> {
        let place = self.unreached?;
        Some(self.problem(inputs, Some(place), say!(inputs, "network-unreached", name = self.spec.name(place))))
    }

    /// With the place at fault.
    pub fn why_halted(&self, halt: Halt, inputs: &Inputs<'_>) -> (Option<Place>, String) {
        let at =
            |place, id, number: f64| (Some(place), say!(inputs, id, name = self.spec.name(place), number = number));
        match halt {
            Halt::Network(Fault::ListTooShort { station, patience, place }) => at(
                Place::Station(station),
                if patience { "network-patience-run-out" } else { "network-services-run-out" },
                place as f64,
            ),
            Halt::Network(Fault::QueueTooLong { station }) => {
                at(Place::Station(station), "network-too-many", MOST_PRESENT as f64)
            }
            Halt::Network(Fault::Stalled { at: place }) => at(place, "network-stalled", MOST_AT_ONCE as f64),
            Halt::Network(Fault::Draw(failure)) => {
                let settings = Settings::of("inversion", self.inversion());
                (None, generator::explain(failure, &Inputs { settings: &settings, ..*inputs }).message)
            }
            Halt::Deadlock { station, date } => at(Place::Station(station), "network-deadlock", date),
            Halt::Drought | Halt::Stalled | Halt::Fault(_) => {
                (None, say!(inputs, "network-drought", number = LONGEST_DROUGHT))
            }
        }
    }

    /// As an address writes it.
    pub fn inversion(&self) -> &'static str {
        if self.spec.inversion == crate::random::law::Inversion::U { "u" } else { "1-u" }
    }

    pub fn why_not(&self, Obstacle(cause, place): Obstacle, locale: &Locale) -> String {
        let name = place.map_or("", |place| self.spec.name(place));
        let id = match cause {
            Cause::Unstable { load } => return say!(locale, "obstacle-unstable", name = name, load = load),
            Cause::TooLarge => return say!(locale, "obstacle-too-large", most = MOST_STATES),
            Cause::NotPoisson => "obstacle-not-poisson",
            Cause::NotExponential => "obstacle-not-exponential",
            Cause::UnequalServers => "obstacle-unequal-servers",
            Cause::UnequalClasses => "obstacle-unequal-classes",
            Cause::Priorities => "obstacle-priorities",
            Cause::FiniteRoom => "obstacle-finite-room",
            Cause::Patience => "obstacle-patience",
            Cause::ShortestQueue => "obstacle-shortest",
            Cause::LongestIdle => "obstacle-longest-idle",
            Cause::HeavyTail => "obstacle-heavy-tail",
            Cause::NoWayOut => "obstacle-no-way-out",
            Cause::Split => "obstacle-split",
            Cause::Deadlock => "obstacle-deadlock",
            Cause::Extinct => "obstacle-extinct",
            Cause::Unbounded => "obstacle-unbounded",
            Cause::SeveralClasses if place.is_some() => "obstacle-classes-and-servers",
            Cause::SeveralClasses => "obstacle-classes",
            Cause::OutOfRange => "obstacle-out-of-range",
        };
        say!(locale, id, name = name)
    }

    /// The model as long runs and solvers take it.
    pub fn endless(&self, inputs: &Inputs<'_>) -> Result<crate::models::network::Spec, Problem> {
        self.spec.endless().map_err(|place| {
            self.problem(inputs, Some(place), say!(inputs, "model-listed", name = self.spec.name(place)))
        })
    }
}
