//! The three rules, each met or broken.

use super::text::Model;
use crate::models::activity_cycles::rules::{Breach, Flaw};
use crate::view::block::{Block, Output, Panel};
use crate::view::{Locale, Value, say};

pub fn panel(locale: &Locale, model: &Model) -> Panel {
    let check = |(breach, number): (&Option<Breach>, usize)| {
        let rule = say!(locale, &format!("rule-{number}"));
        (
            breach.is_none(),
            breach.map_or(format!("{rule}."), |breach| {
                say!(locale, "rule-broken", rule = rule, how = explain(locale, model, breach))
            }),
        )
    };
    let met = Value::List(model.breaches.iter().map(|breach| Value::Bool(breach.is_none())).collect());
    let well_formed = Value::Bool(model.breaches.iter().all(Option::is_none));
    let outputs = [("rules", met), ("well-formed", well_formed)].map(|(name, value)| Output::hidden(name, value));
    Panel::new(
        "rules",
        say!(locale, "rules"),
        vec![Block::Checklist(model.breaches.iter().zip(1..).map(check).collect()), Block::Outputs(outputs.into())],
    )
}

pub fn explain(locale: &Locale, model: &Model, Breach { node, class, flaw }: Breach) -> String {
    let (nodes, classes) = (&model.diagram.nodes, &model.diagram.classes);
    let (id, other) = match flaw {
        Flaw::Shared(other) => ("flaw-shared", &*classes[other].name),
        Flaw::Follows(other) if nodes[other].is_sink() || nodes[node].is_source() => {
            ("flaw-outside", &*nodes[other].name)
        }
        Flaw::Follows(other) if nodes[other].is_queue() => ("flaw-no-activity", &*nodes[other].name),
        Flaw::Follows(other) => ("flaw-no-queue", &*nodes[other].name),
        Flaw::Forks => ("flaw-forks", ""),
        Flaw::DeadEnd if model.diagram.is_temporary(class) => ("flaw-no-sink", ""),
        Flaw::DeadEnd => ("flaw-dead-end", ""),
        Flaw::Unreached => ("flaw-unreached", ""),
        Flaw::NotHeld(resource) => ("flaw-not-held", &*nodes[resource].name),
        Flaw::Kept(resource) => ("flaw-kept", &*nodes[resource].name),
    };
    say!(locale, id, name = &nodes[node].name, class = &classes[class].name, other = other)
}
