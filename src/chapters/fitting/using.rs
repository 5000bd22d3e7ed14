//! The result in the book's spelling, and the ways from here to a running model.

use super::fields::{Choice, DATA, FAMILY, KEPT, OTHER, Role, SERIES, UNIT};
use super::models::{Arrivals, Model};
use super::queue::{self, Setup};
use super::{Case, data, records, spelling};
use crate::language::say;
use crate::page::Tone;
use crate::page::block::{Block, CodeLine, Control, LineState, Panel};
use crate::parse::records::{Log, Series};
use crate::parse::{Origin, values};
use crate::settings::{Problem, Settings};

/// The chosen distribution, as an address writes it.
pub fn spelt(case: &Case<'_>) -> Option<String> {
    match case.candidates.choice {
        Choice::Empirical => {
            let spelt = case.inputs.memo("empirical", |inputs| Ok(spelling::empirical(&data::read(inputs)?.sample)));
            spelt.ok().map(|spelt| (*spelt).clone())
        }
        _ => case.candidates.chosen().map(|chosen| spelling::of_fit(&chosen.candidate.fit)),
    }
}

/// The start of a long spelling.
pub fn abridged(spelling: &str) -> String {
    const LONGEST: usize = 60;
    let cut = spelling.get(..LONGEST).and_then(|start| start.rfind(' '));
    cut.map_or_else(|| spelling.to_owned(), |cut| format!("{} …)", &spelling[..cut]))
}

/// A text to copy, after a `caption` that says where it goes.
pub fn snippet(caption: String, text: String) -> [Block; 2] {
    [Block::Note(caption), Block::Code(vec![CodeLine { indent: 0, text, state: LineState::Executed }])]
}

pub fn panels(case: &Case<'_>) -> Result<Vec<Panel>, Problem> {
    let (Case { data, candidates, inputs }, locale) = (*case, case.inputs.locale);
    let setup = Setup::of(case)?;
    let mut blocks = match spelt(case) {
        Some(spelt) => {
            let mut blocks = snippets(&spelt, setup.as_ref(), case);
            blocks.extend(ways_on(&spelt, setup.as_ref(), case));
            blocks
        }
        None => vec![Block::Callout(Tone::Muted, candidates.why_none(inputs))],
    };
    blocks.splice(0..0, super::look::cautions(case).into_iter().chain(super::groups::in_a_model(inputs)?));
    if candidates.choice == Choice::Empirical {
        let id = if data.values.len() > spelling::MOST_EMPIRICAL { "empirical-sliced" } else { "empirical-note" };
        blocks.push(Block::Note(say!(locale, id, most = spelling::MOST_EMPIRICAL)));
    }
    blocks.extend(
        data.series
            .filter(|_| data.are_timed)
            .map(|_| Block::Note(say!(locale, &format!("times-in-{}", inputs.text(UNIT))))),
    );
    let queue = match &setup {
        Some(setup) => queue::blocks(setup, case)?,
        None => vec![Block::Note(say!(locale, "queue-needs-durations"))],
    };
    Ok(vec![
        Panel::new("spelling", say!(locale, "spelling-title"), blocks),
        Panel::new("queue", say!(locale, "queue-title"), queue),
    ])
}

fn snippets(spelt: &str, setup: Option<&Setup>, case: &Case<'_>) -> Vec<Block> {
    let snippet = |id: &str, text| snippet(say!(case.inputs, id), text);
    let in_form = snippet("in-a-form", spelling::shown(spelt, case.inputs.locale.language));
    let in_network = setup.map(|setup| {
        let key = if setup.role == Role::Service { "service" } else { "gaps" };
        snippet("in-a-network", format!("{key} = \"{spelt}\""))
    });
    let drawn = spelling::for_program(spelt, setup.is_some());
    let in_program =
        drawn.map(|drawn| snippet("in-a-program", if setup.is_some() { format!("hold({drawn})") } else { drawn }));
    [in_form].into_iter().chain(in_network).chain(in_program).flatten().collect()
}

fn ways_on(spelt: &str, setup: Option<&Setup>, case: &Case<'_>) -> Vec<Block> {
    let (inputs, locale) = (case.inputs, case.inputs.locale);
    let read = if setup.is_some() { values::duration_distribution } else { values::distribution };
    if let Err(why) = read(spelt, Origin::Address, locale) {
        return vec![Block::Callout(Tone::Loss, say!(locale, "spelling-refused", why = why))];
    }
    let Some(setup) = setup else {
        let link = Control::Link {
            label: say!(locale, "open-variates"),
            chapter: "variates",
            settings: Settings::of("law", spelt),
        };
        return vec![Block::Controls(vec![link])];
    };
    let (interarrival, service) =
        if setup.role == Role::Service { (&*setup.other, spelt) } else { (spelt, &*setup.other) };
    let model = Model {
        arrivals: Arrivals::Interarrival(interarrival),
        service,
        servers: setup.servers,
        until: setup.horizon(),
    };
    let has_other = queue::has_other(setup.role, inputs);
    let keep = keep_button(spelt, setup.role, !has_other, case);
    let shown = |spelt| abridged(&spelling::shown(spelt, locale.language));
    let summary = say!(
        locale,
        "model-summary",
        interarrival = shown(interarrival),
        service = shown(service),
        servers = setup.servers
    );
    // The reader must know which of the model's two times does not come from these data.
    let origin = match (has_other, inputs.is_set(KEPT)) {
        (false, _) => Some(Block::Callout(Tone::Changed, say!(locale, "other-made-up", other = shown(&setup.other)))),
        (true, true) => Some(Block::Note(say!(locale, "other-kept", other = shown(&setup.other)))),
        (true, false) => None,
    };
    let model = [Block::Text(summary)].into_iter().chain(origin).chain([model.links(inputs)]);
    keep.map(|keep| Block::Controls(vec![keep])).into_iter().chain(model).collect()
}

/// The series of the log that would give the queue its other time, with its name.
pub fn other_series(role: Role, case: &Case<'_>) -> Option<(Settings, String)> {
    let log = Log::of(case.inputs.untrimmed(DATA))?;
    let column_of = |series| match series {
        Series::Interarrivals(column) | Series::Durations(column) | Series::Numbers(column) => Some(column),
        Series::Difference(..) => None,
    };
    let current = case.data.series.and_then(column_of);
    let suits = |series: &Series| {
        matches!(series, Series::Interarrivals(_)) == (role == Role::Service)
            && (current.is_none() || column_of(*series) != current)
    };
    let series = log.offered.iter().copied().find(suits)?;
    Some((
        FAMILY.to(Choice::Best).and(SERIES.key, records::key_of(series)),
        records::name_of(series, &log, case.inputs.locale),
    ))
}

/// Keeps this distribution as one time of the queue, and turns to the log's other series.
fn keep_button(spelt: &str, role: Role, primary: bool, case: &Case<'_>) -> Option<Control> {
    let (change, name) = other_series(role, case)?;
    let action = Some(change.and(OTHER.key, spelt).and(KEPT.key, Role::OPTIONS.word(role)));
    Some(Control::Button { label: say!(case.inputs, "keep-and-fit", series = name), action, primary })
}
