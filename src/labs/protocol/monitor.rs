//! "Executed at most once": whether it holds so far, and a search for a run in which it does not.

use super::RUN;
use super::chart::Entry;
use super::words::Words;
use crate::engine::Simulation;
use crate::labs::stepping::Legend;
use crate::models::protocol::{Detection, Fact, Protocol, Spec};
use crate::view::block::{Block, Control, Panel};
use crate::view::{Inputs, Problem, Settings, Tone, say};

/// The search is redone as the reader types, so it stops after so many events in all.
const BUDGET: u64 = 100_000;
const MOST_LOSSES: u64 = 40;
const MOST_SEEDS: u64 = 500;

/// `log` is the run so far.
pub fn panel(inputs: &Inputs<'_>, spec: &Spec, log: &[Entry], words: &Words<'_>) -> Result<Panel, Problem> {
    let breach = log.iter().find_map(|entry| {
        if let Fact::Executing { request, times: 2, .. } = entry.fact { Some((request, entry.date)) } else { None }
    });
    let button = |id, action, primary| {
        Block::Controls(vec![Control::Button { label: say!(inputs, id), action: Some(action), primary }])
    };
    let blocks = match breach {
        Some((request, date)) => vec![
            Block::Callout(Tone::Loss, say!(inputs, "monitor-broken", request = request, date = words.time(date))),
            button(
                if spec.detection == Detection::Never { "switch-on" } else { "remember-always" },
                Settings::of("detection", "on"),
                true,
            ),
        ],
        None => vec![
            Block::Callout(Tone::Service, say!(inputs, "monitor-holds")),
            match &*inputs.memo("search", &[RUN], || Ok(search(spec)))? {
                Ok(change) => button("find-breach", change.clone(), false),
                Err(tried) => Block::Note(say!(inputs, "no-breach", tried = *tried)),
            },
        ],
    };
    Ok(Panel::new("monitor", say!(inputs, "monitor"), blocks))
}

/// The settings that lead to a breach, or else how many runs were tried: this one, then each with one
/// more message lost, then those of the next seeds.
fn search(spec: &Spec) -> Result<Settings, usize> {
    let with_loss = |number| {
        let mut lose: Vec<u64> = spec.lose.iter().copied().filter(|&other| other != number).chain([number]).collect();
        lose.sort_unstable();
        (Settings::of("lose", super::chart::numbers(&lose)), Spec { lose, ..spec.clone() })
    };
    let with_seed = |later| {
        let seed = spec.seed.wrapping_add(later);
        (Settings::of("seed", seed), Spec { seed, ..spec.clone() })
    };
    let is_random = spec.loss > 0.0 || spec.transit.is_random() || spec.execution.is_random();
    let (mut spent, mut tried) = (0, 0);
    let mut attempt = |(change, spec): (Settings, Spec)| {
        let mut run = Simulation::start(Protocol::new(spec.into(), 0), &mut ()).ok().filter(|_| spent < BUDGET)?;
        while run.model().totals.duplicates == 0
            && run.steps() < BUDGET / 10
            && matches!(run.step(&mut ()), Ok(Some(_)))
        {}
        (spent, tried) = (spent + run.steps(), tried + 1);
        let totals = run.model().totals;
        Some((totals.sent, (totals.duplicates > 0).then(|| change.and("step", run.steps()))))
    };
    let (sent, here) = attempt((Settings::default(), spec.clone())).unwrap_or_default();
    let others =
        (1..=sent.min(MOST_LOSSES)).map(with_loss).chain((1..=if is_random { MOST_SEEDS } else { 0 }).map(with_seed));
    here.or_else(|| others.map_while(&mut attempt).find_map(|(_, found)| found)).ok_or(tried)
}
