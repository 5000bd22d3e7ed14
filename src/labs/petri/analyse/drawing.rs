//! Draws a small reachability graph or coverability tree.

use std::collections::BTreeMap;

use super::graph::{action, name};
use crate::labs::petri::figure::union;
use crate::labs::petri::words;
use crate::theory::petri::Listed;
use crate::theory::petri::graph::OMEGA;
use crate::view::block::Block;
use crate::view::diagram::{Anchor, Diagram, Item, Paint, Point, Shape, Sketch};
use crate::view::layout::{Bow, Node};
use crate::view::numbers::names;
use crate::view::{Locale, Tone, say};

/// A marking of more places is drawn by its number.
const MOST_SPELT: usize = 8;
const HEIGHT: f64 = 24.0;

/// A marking in the drawing. A tree has a leaf wherever it meets one again.
struct Spot {
    marking: usize,
    depth: usize,
    /// From the top, in rows.
    row: f64,
    is_repeat: bool,
}

/// Between two spots, with the transitions that lead from one to the other.
type Arrows = BTreeMap<(usize, usize), Vec<usize>>;

pub fn block(locale: &Locale, listed: &[Listed], is_tree: bool, current: &[u32], description: String) -> Block {
    let (spots, arrows) = if is_tree { tree(listed) } else { layers(listed) };
    let label = |index: usize| {
        let counts = Vec::from_iter(listed[index].marking.iter().map(|&count| words::tokens(count, locale)));
        if (1..=MOST_SPELT).contains(&counts.len()) { counts.join(" ") } else { name(index) }
    };
    let letters = (0..listed.len()).map(|index| label(index).chars().count()).max().unwrap_or(0);
    let size = ((16.0 + 6.4 * letters as f64).max(40.0), HEIGHT);
    let outline = Node { size, round: false, room: (0.0, 0.0), leads: false };
    let nodes = Vec::from_iter(centres(&spots, size.0, is_tree).into_iter().map(|at| (at, outline)));
    let bows = Vec::from_iter(
        arrows.keys().map(|&(from, to)| Bow::between(&nodes, (from, to), 0, arrows.contains_key(&(to, from)))),
    );
    let seats = seats(&bows);

    let mut items = Vec::new();
    for (((&(from, to), transitions), bow), &seat) in arrows.iter().zip(&bows).zip(&seats) {
        let is_next = listed[spots[from].marking].marking == current;
        let tone = if is_next { Tone::Service } else { Tone::Muted };
        let paint = if spots[to].depth > spots[from].depth { Paint::Outline } else { Paint::Dashed };
        let tags = names(transitions, 3, |transition| format!("T{}", transition + 1));
        // Labels come after every arrow, so that none is struck through.
        items.insert(0, Item::new((0.0, 0.0), tone, bow.arrow(paint)));
        items.push(Item::new(seat, tone, vec![Shape::text(tags, (0.0, 0.0), 12.0, Anchor::Middle)]));
    }
    for (spot, &(at, _)) in spots.iter().zip(&nodes) {
        let own = &listed[spot.marking];
        let tone = if own.onward.is_empty() {
            Tone::Loss
        } else if own.marking.contains(&OMEGA) {
            Tone::Theory
        } else {
            Tone::Arrival
        };
        let paint = if spot.is_repeat {
            Paint::Dashed
        } else if own.marking == current {
            Paint::Solid
        } else {
            Paint::Tinted
        };
        let mut shapes = vec![Shape::Box { size, paint }, Shape::label(label(spot.marking), 13.0, paint)];
        // A heavy frame marks a deadlock without the help of colour.
        shapes.extend(own.onward.is_empty().then_some(Shape::Box { size, paint: Paint::Thick }));
        let action = action(own).map(|action| (say!(locale, "label-marking", marking = label(spot.marking)), action));
        items.push(Item { action, ..Item::new(at, tone, shapes) });
    }
    let boxes = nodes.iter().map(|(at, _)| [-0.5, 0.5].map(|side| (at.0 + side * size.0, at.1 + side * size.1)));
    let curves = bows.iter().flat_map(|bow| [0.25, 0.5, 0.75].map(|share| [bow.at(share); 2]));
    let [low, high] = boxes.chain(curves).reduce(union).unwrap_or_default();
    let diagram =
        Diagram { description, size: ((high.0 - low.0 + 24.0).ceil(), (high.1 - low.1 + 18.0).ceil()), items };
    Block::Sketch(Sketch { diagram, corner: ((low.0 - 12.0).floor(), (low.1 - 9.0).floor()), drag: None })
}

/// From left to right or from the top down, whichever is nearer a square.
fn centres(spots: &[Spot], width: f64, is_tree: bool) -> Vec<Point> {
    let across = |spot: &Spot| ((width + 76.0) * spot.depth as f64, if is_tree { 40.0 } else { 62.0 } * spot.row);
    let down = |spot: &Spot| {
        ((width + if is_tree { 12.0 } else { 40.0 }) * spot.row, if is_tree { 62.0 } else { 78.0 } * spot.depth as f64)
    };
    let extent = |centres: &Vec<Point>| {
        let [low, high] = centres.iter().map(|&at| [at, at]).reduce(union).unwrap_or_default();
        (high.0 - low.0 + width).max(high.1 - low.1 + HEIGHT)
    };
    let (across, down) = (spots.iter().map(across).collect(), spots.iter().map(down).collect());
    if extent(&down) < extent(&across) { down } else { across }
}

/// Where on each arrow its label goes: near the middle, and clear of the other arrows and labels.
fn seats(bows: &[Bow]) -> Vec<Point> {
    let mut seats: Vec<Point> = Vec::new();
    for (index, bow) in bows.iter().enumerate() {
        let others = bows.iter().enumerate().filter(|&(other, _)| other != index);
        let lines = Vec::from_iter(others.flat_map(|(_, other)| (0..=24).map(|step| other.at(f64::from(step) / 24.0))));
        let crowding = |at: &Point| {
            let near = |points: &[Point], reach: f64| {
                points
                    .iter()
                    .filter(|other| (other.0 - at.0).abs() < 1.4 * reach && (other.1 - at.1).abs() < reach)
                    .count()
            };
            10 * near(&seats, 14.0) + near(&lines, 8.0)
        };
        seats.extend([0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78].map(|share| bow.at(share)).into_iter().min_by_key(crowding));
    }
    seats
}

/// A column for each distance from the start.
fn layers(listed: &[Listed]) -> (Vec<Spot>, Arrows) {
    let mut spots = Vec::new();
    for layer in listed.chunk_by(|a, b| a.path.len() == b.path.len()) {
        for (row, member) in layer.iter().enumerate() {
            let row = row as f64 - (layer.len() as f64 - 1.0) / 2.0;
            spots.push(Spot { marking: spots.len(), depth: member.path.len(), row, is_repeat: false });
        }
    }
    let mut arrows = Arrows::new();
    for (from, listed) in listed.iter().enumerate() {
        listed.onward.iter().for_each(|&(transition, to)| arrows.entry((from, to)).or_default().push(transition));
    }
    (spots, arrows)
}

fn tree(listed: &[Listed]) -> (Vec<Spot>, Arrows) {
    /// Adds a subtree whose leaves take the next `rows`, and returns its root.
    fn grow(listed: &[Listed], mut spot: Spot, rows: &mut f64, tree: &mut (Vec<Spot>, Arrows)) -> usize {
        let (own, mut children) = (&listed[spot.marking], Vec::new());
        for &(transition, marking) in own.onward.iter().filter(|_| !spot.is_repeat) {
            let is_repeat = listed[marking].path != [&own.path[..], &[transition]].concat();
            children.push((
                transition,
                grow(listed, Spot { marking, depth: spot.depth + 1, row: 0.0, is_repeat }, rows, tree),
            ));
        }
        spot.row = match children.first().zip(children.last()) {
            Some((first, last)) => (tree.0[first.1].row + tree.0[last.1].row) / 2.0,
            None => std::mem::replace(rows, *rows + 1.0),
        };
        tree.0.push(spot);
        let root = tree.0.len() - 1;
        tree.1.extend(children.into_iter().map(|(transition, child)| ((root, child), vec![transition])));
        root
    }
    let mut tree = Default::default();
    grow(listed, Spot { marking: 0, depth: 0, row: 0.0, is_repeat: false }, &mut 0.0, &mut tree);
    tree
}
