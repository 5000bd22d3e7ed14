//! The reachability graph, or for an unbounded net the coverability tree: drawn when small, and listed.

use super::{drawing, verdicts};
use crate::labs::petri::sequence::going_to;
use crate::labs::petri::words;
use crate::models::petri::Net;
use crate::theory::petri::graph::OMEGA;
use crate::theory::petri::{Listed, Report};
use crate::view::block::{Block, Panel};
use crate::view::numbers::{names, subscript};
use crate::view::table::{Column, Emphasis, Row, Table};
use crate::view::{Locale, Settings, say};

const MOST_DRAWN: usize = 40;
const MOST_ARROWS: usize = 90;

pub fn panel(locale: &Locale, net: &Net, report: &Report, current: &[u32]) -> Panel {
    let is_tree = report.bounded == Some(false);
    let title = say!(locale, if is_tree { "coverability-tree" } else { "reachability-graph" });
    let is_small = report.cut.is_none()
        && report.markings <= MOST_DRAWN
        && report.firings <= if is_tree { MOST_DRAWN } else { MOST_ARROWS };
    if !is_small {
        let id = if report.cut.is_some() { "graph-cut" } else { "graph-large" };
        let note = Block::Note(say!(locale, id, markings = report.markings, firings = report.firings));
        return Panel::new("graph", title, vec![note, table(locale, net, report, current, 0)]);
    }
    let drawing = drawing::block(locale, &report.listed, is_tree, current, title.clone());
    Panel::new("graph", title, vec![drawing])
}

pub fn listing(locale: &Locale, net: &Net, report: &Report, current: &[u32]) -> Option<Panel> {
    let order = names(&net.places, 12, |place| place.name.clone());
    let mut blocks =
        vec![Block::Text(say!(locale, if report.bounded == Some(false) { "tree-told" } else { "graph-told" }))];
    blocks.extend((net.places.len() <= 12).then(|| Block::Note(say!(locale, "place-order", names = order))));
    blocks.push(table(locale, net, report, current, 8));
    blocks.extend(
        (report.markings > report.listed.len())
            .then(|| Block::Note(say!(locale, "only-the-first", count = report.listed.len()))),
    );
    (!report.listed.is_empty()).then(|| Panel::new("markings", say!(locale, "markings"), blocks))
}

/// With up to so many `firings` from each marking, and the way there, or with neither.
fn table(locale: &Locale, net: &Net, report: &Report, current: &[u32], firings: usize) -> Block {
    let shown = if firings == 0 { 2 } else { 4 };
    let row = |(index, listed): (usize, &Listed)| {
        let arrow = |&(transition, to): &(usize, usize)| {
            format!("{}\u{a0}→\u{a0}{}", net.transitions[transition].name, name(to))
        };
        let onward = if listed.onward.is_empty() { say!(locale, "deadlock") } else { names(&listed.onward, 8, arrow) };
        let cells = [
            name(index),
            words::marking(net, &listed.marking, locale),
            verdicts::path(net, &listed.path, firings),
            onward,
        ];
        Row {
            action: action(listed),
            emphasis: Emphasis::changed_if(listed.marking == current),
            ..Row::of(cells.into_iter().take(shown))
        }
    };
    let titles = ["column-number", "column-marking", "column-shortest", "column-onward"];
    let columns = titles[..shown].iter().map(|id| Column::text(say!(locale, id))).collect();
    Block::Table(Table { columns, rows: report.listed.iter().enumerate().map(row).collect(), ..Table::default() })
}

pub fn name(marking: usize) -> String {
    format!("M{}", subscript(marking))
}

/// No one marking answers to an ω.
pub fn action(listed: &Listed) -> Option<Settings> {
    (!listed.marking.contains(&OMEGA)).then(|| going_to(&listed.path))
}
