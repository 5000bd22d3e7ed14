//! The future event list, with what the routine has just added and cancelled.

use super::frame::{Frame, look};
use crate::engine::Notice;
use crate::models::station::{Event, Fact, Ties};
use crate::view::block::{Block, Panel};
use crate::view::table::{Cell, Column, Emphasis, Row, Table};
use crate::view::{Tone, say};

const MOST_SHOWN: usize = 7;

pub fn panel(frame: &Frame<'_>) -> Panel {
    let locale = frame.locale;
    let cancelled = frame.facts.iter().find_map(|fact| match *fact {
        Fact::TimerCancelled { customer } => {
            frame.notices_before.iter().find(|notice| notice.event == Event::Abandonment { customer })
        }
        _ => None,
    });
    let mut shown: Vec<&Notice<Event>> = frame.notices.iter().take(MOST_SHOWN).collect();
    if let Some(cancelled) = cancelled {
        shown.insert(shown.partition_point(|notice| notice.rank < cancelled.rank), cancelled);
    }

    let row = |notice: &Notice<Event>| {
        let (tone, sign) = look(notice.event);
        let rivals = frame
            .notices
            .iter()
            .take(MOST_SHOWN + 1)
            .filter(|other| other.rank.time == notice.rank.time && other.event != Event::Close);
        let (emphasis, remark) = if Some(notice) == cancelled {
            (Emphasis::Struck, Some("remark-cancelled"))
        } else {
            let tied = notice.event != Event::Close && rivals.count() > 1;
            (Emphasis::changed_if(!frame.notices_before.contains(notice)), tied.then_some("remark-tie"))
        };
        let cells = vec![
            frame.time(notice.rank.time).into(),
            Cell::toned(format!("{sign}\u{a0}{}", frame.name(notice.event)), tone),
            Cell::toned(remark.map(|id| say!(locale, id)).unwrap_or_default(), Tone::Changed),
        ];
        Row { cells, key: Some(notice.rank.sequence.to_string()), emphasis, action: None }
    };
    let mut blocks = vec![Block::Table(Table {
        columns: vec![
            Column::number(say!(locale, "column-date")),
            Column::text(say!(locale, "column-event")),
            Column::text(""),
        ],
        rows: shown.into_iter().map(row).collect(),
        totals: None,
        when_empty: Some(say!(locale, "list-is-empty")),
    })];
    if frame.notices.len() > MOST_SHOWN {
        blocks.push(Block::Note(say!(locale, "more-notices", count = frame.notices.len() - MOST_SHOWN)));
    }
    let step = frame.step + u64::from(frame.line > 0);
    if step > 0 && frame.event() != Some(Event::Close) && frame.trace.is_tie(step) {
        blocks.push(Block::Callout(
            Tone::Changed,
            say!(locale, "tie", now = frame.time(frame.now), rule = tie_rule(frame)),
        ));
    }
    Panel::new("pending", say!(locale, "pending"), blocks)
}

pub fn tie_rule(frame: &Frame<'_>) -> String {
    let id = match frame.station.spec().ties {
        Ties::DepartureFirst => "rule-departure",
        Ties::ArrivalFirst => "rule-arrival",
        Ties::AsScheduled => "rule-scheduled",
    };
    say!(frame.locale, id)
}
