//! Places the nodes and arcs of a graph from left to right, through a layout library.

use std::collections::{BTreeMap, BTreeSet};

use layout::core::base::Orientation::LeftToRight;
use layout::core::format::{ClipHandle, RenderBackend};
use layout::core::geometry::{Point as Vector, Position};
use layout::core::style::StyleAttr;
use layout::std_shapes::shapes::{Arrow, Element, ShapeKind};
use layout::topo::layout::VisualGraph;

use super::diagram::{Paint, Point, Shape};

/// Removing crossings takes too long beyond this many arcs.
const MOST_UNTANGLED: usize = 60;
/// An arc has a bend in each column that it crosses. With more in all, a graph is too tangled to draw.
const MOST_BENDS: usize = 3000;
const MARGIN: f64 = 8.0;

#[derive(Clone, Copy)]
pub struct Node {
    /// Of the outline that arcs stop at.
    pub size: Point,
    pub round: bool,
    /// The width and height to keep free around it, for its captions and its arcs.
    pub room: Point,
    /// Whether it goes to the left of all its neighbours, whichever way their arcs point.
    pub leads: bool,
}

pub struct Layout {
    pub size: Point,
    pub centres: Vec<Point>,
    pub curves: Vec<Curve>,
}

/// The points of a cubic spline, three to a segment after the first.
#[derive(Clone, Default)]
pub struct Curve(Vec<Point>);

impl Layout {
    /// `arcs` join nodes by their places. Those that come first point to the right.
    pub fn of(nodes: &[Node], arcs: &[(usize, usize)]) -> Option<Self> {
        let links = links(nodes, arcs);
        if nodes.is_empty() || bends(nodes.len(), &links) > MOST_BENDS {
            return None;
        }
        let mut graph = VisualGraph::new(LeftToRight);
        let handles: Vec<_> = nodes.iter().map(|node| graph.add_node(element(node))).collect();
        for &(from, to) in &links {
            graph.add_edge(Arrow::default(), handles[from], handles[to]);
        }
        let mut drawn = Curves(Vec::new());
        graph.do_it(false, links.len() > MOST_UNTANGLED, false, &mut drawn);

        // The library draws the loops last.
        let (loops, others): (Vec<_>, Vec<_>) = links.into_iter().partition(|(from, to)| from == to);
        let drawn: BTreeMap<_, _> = others.into_iter().chain(loops).zip(drawn.0).collect();
        let all: BTreeSet<_> = arcs.iter().collect();
        let curve = |&(from, to): &(usize, usize)| {
            let curve = drawn
                .get(&(from, to))
                .cloned()
                .or_else(|| Some(Curve(drawn.get(&(to, from))?.0.iter().rev().copied().collect())))?;
            Some(if from != to && all.contains(&(to, from)) { curve.bowed() } else { curve })
        };
        let centres = handles.iter().map(|&handle| point(graph.pos(handle).center())).collect();
        Some(Self { size: (0.0, 0.0), centres, curves: arcs.iter().map(curve).collect::<Option<_>>()? }.cropped(nodes))
    }

    fn cropped(mut self, nodes: &[Node]) -> Self {
        let corners = self.centres.iter().zip(nodes).flat_map(|(at, node)| {
            [-0.5, 0.5].map(|side| {
                (at.0 + side * (node.size.0 + node.room.0 / 2.0), at.1 + side * (node.size.1 + node.room.1))
            })
        });
        let all: Vec<Point> = corners.chain(self.curves.iter().flat_map(|curve| curve.0.iter().copied())).collect();
        let extreme = |pick: fn(f64, f64) -> f64| all.iter().fold(all[0], |a, b| (pick(a.0, b.0), pick(a.1, b.1)));
        let (low, high) = (extreme(f64::min), extreme(f64::max));
        for at in self.centres.iter_mut().chain(self.curves.iter_mut().flat_map(|curve| &mut curve.0)) {
            *at = (at.0 - low.0 + MARGIN, at.1 - low.1 + MARGIN);
        }
        Self { size: ((high.0 - low.0 + 2.0 * MARGIN).ceil(), (high.1 - low.1 + 2.0 * MARGIN).ceil()), ..self }
    }
}

/// Two arcs that go there and back are laid out as one, which leads away from the node met first.
fn links(nodes: &[Node], arcs: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let all: BTreeSet<_> = arcs.iter().collect();
    let (mut met, mut linked, mut links) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for &(from, to) in arcs.iter().filter(|&&(from, to)| linked.insert((from.min(to), from.max(to)))) {
        let returns = all.contains(&(to, from)) && met.contains(&to) && !met.contains(&from);
        let turned = nodes[to].leads || (returns && !nodes[from].leads);
        links.push(if turned { (to, from) } else { (from, to) });
        met.extend([from, to]);
    }
    links
}

/// About how many bends the library will make, found much faster than it makes them.
fn bends(nodes: usize, arcs: &[(usize, usize)]) -> usize {
    let mut order = vec![usize::MAX; nodes];
    for (index, &(from, to)) in arcs.iter().enumerate().rev() {
        (order[to], order[from]) = (2 * index + 1, 2 * index);
    }
    let mut forward: Vec<_> = arcs.iter().map(|&(a, b)| if order[a] < order[b] { (a, b) } else { (b, a) }).collect();
    forward.sort_by_key(|&(from, _)| order[from]);
    let mut column = vec![0_usize; nodes];
    for &(from, to) in forward.iter().filter(|(from, to)| from != to) {
        column[to] = column[to].max(column[from] + 1);
    }
    forward.iter().map(|&(from, to)| column[to] - column[from]).sum()
}

fn element(node: &Node) -> Element {
    let shape = if node.round { ShapeKind::new_circle("") } else { ShapeKind::new_box("") };
    let size = Vector::new(node.size.0, node.size.1);
    let pos = Position::new(Vector::zero(), size, Vector::zero(), Vector::new(node.room.0, node.room.1));
    Element { pos, ..Element::create(shape, StyleAttr::simple(), LeftToRight, size) }
}

fn point(vector: Vector) -> Point {
    (vector.x, vector.y)
}

impl Curve {
    pub fn arrow(&self, paint: Paint) -> Vec<Shape> {
        let points: Vec<String> = self.0.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
        let path = format!("M{}C{}", points[0], points[1..].join(" "));
        vec![Shape::Path { path, paint }, Shape::arrowhead(self.0[points.len() - 2], self.0[points.len() - 1], 9.0)]
    }

    /// A unit step to the left of the way that it goes.
    fn left(&self) -> Point {
        let (from, to) = (self.0[0], self.0[self.0.len() - 1]);
        let length = libm::hypot(to.0 - from.0, to.1 - from.1);
        if length < 1.0 { (0.0, -1.0) } else { ((to.1 - from.1) / length, (from.0 - to.0) / length) }
    }

    /// Moved aside, to make way for the arc that comes back.
    fn bowed(mut self) -> Self {
        let (left, last) = (self.left(), self.0.len() - 1);
        for (index, at) in self.0.iter_mut().enumerate() {
            let by = if index == 0 || index == last { 6.0 } else { 10.0 };
            *at = (at.0 + by * left.0, at.1 + by * left.1);
        }
        self
    }

    /// Where its label goes: to the left of its first segment.
    pub fn beside(&self) -> Point {
        let ([a, b, c, d], left) = ([0, 1, 2, 3].map(|index| self.0[index]), self.left());
        ((a.0 + 3.0 * (b.0 + c.0) + d.0) / 8.0 + 13.0 * left.0, (a.1 + 3.0 * (b.1 + c.1) + d.1) / 8.0 + 9.0 * left.1)
    }
}

/// Keeps the arcs that the library draws, and nothing else.
struct Curves(Vec<Curve>);

impl RenderBackend for Curves {
    /// The `path` is (start, control), then (control, end) for each segment, as SVG's `C` and `S` take them.
    fn draw_arrow(
        &mut self,
        path: &[(Vector, Vector)],
        _: bool,
        heads: (bool, bool),
        _: &StyleAttr,
        _: Option<String>,
        _: &str,
    ) {
        let mut points = vec![point(path[0].0)];
        let mut leaving = path[0].1;
        for &(control, end) in &path[1..] {
            points.extend([leaving, control, end].map(point));
            leaving = end.scale(2.0).sub(control);
        }
        if heads.0 {
            points.reverse();
        }
        self.0.push(Curve(points));
    }

    fn draw_rect(&mut self, _: Vector, _: Vector, _: &StyleAttr, _: Option<String>, _: Option<ClipHandle>) {}
    fn draw_line(&mut self, _: Vector, _: Vector, _: &StyleAttr, _: Option<String>) {}
    fn draw_circle(&mut self, _: Vector, _: Vector, _: &StyleAttr, _: Option<String>) {}
    fn draw_text(&mut self, _: Vector, _: &str, _: &StyleAttr) {}
    fn create_clip(&mut self, _: Vector, _: Vector, _: usize) -> ClipHandle {
        0
    }
}
