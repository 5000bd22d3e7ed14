//! The points that a shifted lattice of rank 1 or 2 has in a box, found row by row.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};

use super::reduction::ReducedBasis;
use super::vector::{Vector, add_multiple, dot};

/// The whole numbers from `low` to `high`, both included. A box is one per axis.
#[derive(Clone, Debug)]
pub struct Interval {
    pub low: BigInt,
    pub high: BigInt,
}

impl Interval {
    /// The values of h·x over a box.
    pub fn of_dot(h: &[BigInt], bounds: &[Self]) -> Self {
        let (mut low, mut high) = (BigInt::zero(), BigInt::zero());
        for (h, side) in h.iter().zip(bounds) {
            let ends = [h * &side.low, h * &side.high];
            low += &ends[usize::from(h.is_negative())];
            high += &ends[usize::from(!h.is_negative())];
        }
        Self { low, high }
    }

    /// The k that put start + k·step in this interval, for a step other than 0.
    pub fn solve(&self, start: &BigInt, step: &BigInt) -> Self {
        let (mut from, mut to) = (&self.low - start, &self.high - start);
        if step.is_negative() {
            std::mem::swap(&mut from, &mut to);
        }
        Self { low: from.div_ceil(step), high: to.div_floor(step) }
    }

    pub fn intersect(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn contains(&self, x: &BigInt) -> bool {
        (&self.low..=&self.high).contains(&x)
    }

    pub fn count(&self) -> BigInt {
        (&self.high - &self.low + 1_u8).max(BigInt::zero())
    }

    pub fn values(&self) -> impl Iterator<Item = BigInt> + use<> {
        let high = self.high.clone();
        std::iter::successors(Some(self.low.clone()), |k| Some(k + 1)).take_while(move |k| *k <= high)
    }

    fn values_from_the_middle(self) -> impl Iterator<Item = BigInt> {
        let middle = (&self.low + &self.high) >> 1_u8;
        let offsets = (1_i64..).map(|n| if n % 2 == 0 { n / 2 } else { -(n / 2) });
        offsets.map(move |offset| &middle + offset).take_while(move |k| self.contains(k))
    }
}

/// `count` points, at least one, spaced by `step` from `start`.
pub struct Row {
    pub start: Vector,
    pub step: Vector,
    pub count: BigInt,
}

/// The points of `origin` + the lattice of `basis` that lie in a box.
///
/// Rows run along the vector that is shortest relative to the box, and the middle ones come
/// first. So either there are few rows or the first are well filled, however skewed the lattice.
pub fn rows<'a>(origin: &'a [BigInt], basis: &[Vector], bounds: &'a [Interval]) -> impl Iterator<Item = Row> + use<'a> {
    let (reduced, weights) = reduce_for_box(basis, bounds);
    let along = reduced[0].clone();
    let (across, indices) = match reduced.get(1) {
        Some(across) => {
            // `normal` is constant along a row, so it tells which rows meet the box.
            let weighted = |v| product(&product(v, &weights), &weights);
            let (u, v) = (weighted(&along), weighted(across));
            let (uu, uv) = (dot(&u, &along), dot(&u, across));
            let normal: Vector = u.iter().zip(&v).map(|(u, v)| &uu * v - &uv * u).collect();
            let reach = Interval::of_dot(&normal, bounds);
            (across.clone(), reach.solve(&dot(&normal, origin), &dot(&normal, across)))
        }
        None => (along.clone(), Interval { low: BigInt::zero(), high: BigInt::zero() }),
    };
    let has_room = bounds.iter().all(|side| side.low <= side.high);
    let indices = indices.values_from_the_middle().take_while(move |_| has_room);
    indices.filter_map(move |k| clip(&add_multiple(origin, &k, &across), &along, bounds))
}

/// Reduces a basis as it looks once each axis is stretched, by its weight, to make the box a cube.
fn reduce_for_box(basis: &[Vector], bounds: &[Interval]) -> (Vec<Vector>, Vector) {
    let sides: Vector = bounds.iter().map(|side| side.count().max(BigInt::one())).collect();
    let volume: BigInt = sides.iter().product();
    let weights: Vector = sides.iter().map(|side| &volume / side).collect();
    let stretched = ReducedBasis::new(basis.iter().map(|v| product(v, &weights)));
    let restore = |v: &Vector| v.iter().zip(&weights).map(|(x, weight)| x / weight).collect();
    (stretched.vectors.iter().map(restore).collect(), weights)
}

fn product(u: &[BigInt], v: &[BigInt]) -> Vector {
    u.iter().zip(v).map(|(x, y)| x * y).collect()
}

/// The part of the endless row through `point` that is in the box.
fn clip(point: &[BigInt], step: &[BigInt], bounds: &[Interval]) -> Option<Row> {
    let mut allowed = Vec::new();
    for ((x, dx), side) in point.iter().zip(step).zip(bounds) {
        if !dx.is_zero() {
            allowed.push(side.solve(x, dx));
        } else if !side.contains(x) {
            return None;
        }
    }
    let inside = allowed.into_iter().reduce(Interval::intersect)?;
    (inside.low <= inside.high).then(|| Row {
        start: add_multiple(point, &inside.low, step),
        step: step.to_vec(),
        count: inside.count(),
    })
}
