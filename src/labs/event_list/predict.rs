//! Predict mode: the reader says which event is next, and when, before the list is shown.

use super::frame::{Frame, look};
use super::pending::tie_rule;
use crate::engine::Notice;
use crate::models::station::Event;
use crate::view::block::{Block, Control, Panel};
use crate::view::read::{Origin, read_number};
use crate::view::{Inputs, Settings, Tone, say};

const MOST_CHOICES: usize = 4;

pub fn panel(frame: &Frame<'_>, inputs: &Inputs<'_>) -> Panel {
    let next = &frame.notices[0];
    // In order of scheduling, so that their places give nothing away.
    let mut choices: Vec<&Notice<Event>> = frame.notices.iter().take(MOST_CHOICES).collect();
    choices.sort_by_key(|notice| notice.rank.sequence);
    let chosen = choices.iter().position(|notice| notice.rank.sequence.to_string() == inputs.text("guess"));

    let option = |notice: &&Notice<Event>| {
        let mut label = format!("{}\u{a0}{}", look(notice.event).1, frame.name(notice.event));
        // Nobody can work out a drawn date.
        if frame.station.spec().is_random() {
            label += &format!(" · {}", frame.time(notice.rank.time));
        }
        (label, Settings::of("guess", notice.rank.sequence))
    };
    let mut blocks = vec![Block::Controls(vec![
        Control::Switch { label: say!(inputs, "predict"), options: choices.iter().map(option).collect(), chosen },
        Control::Entry {
            key: "guess-clock",
            label: say!(inputs, "predict-clock"),
            value: inputs.text("guess-clock").to_owned(),
        },
    ])];
    if let Some((tone, verdict)) = verdict(frame, chosen.map(|index| choices[index]), next, inputs.text("guess-clock"))
    {
        blocks.push(Block::Callout(tone, verdict));
    }
    Panel::new("pending", say!(inputs, "predict"), blocks)
}

fn verdict(
    frame: &Frame<'_>,
    guess: Option<&Notice<Event>>,
    next: &Notice<Event>,
    clock: &str,
) -> Option<(Tone, String)> {
    let locale = frame.locale;
    let guess = guess?;
    if guess != next {
        let (event, date) = (frame.name(guess.event), frame.time(guess.rank.time));
        let why = if guess.rank.time == next.rank.time {
            say!(locale, "predict-tie", rule = tie_rule(frame))
        } else {
            say!(locale, "predict-later", event = event, date = date)
        };
        return Some((Tone::Loss, why));
    }
    let read = |text: &str| read_number(text, Origin::Form(**locale)).ok();
    let date = frame.time(next.rank.time);
    Some(match read(clock) {
        _ if clock.is_empty() => (Tone::Changed, say!(locale, "predict-now-clock")),
        None => (Tone::Loss, say!(locale, "predict-not-a-date")),
        guessed if guessed == read(&date) => (Tone::Service, say!(locale, "predict-right", date = date)),
        _ => (
            Tone::Loss,
            say!(
                locale,
                if let Event::Arrival { .. } = next.event { "predict-wrong-arrival" } else { "predict-wrong-end" }
            ),
        ),
    })
}
