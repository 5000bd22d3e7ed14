//! What a lattice shows through a small window. Sampling would never land there, so the
//! points are computed, and given relative to the window so that no precision is lost.

mod sample;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, ToPrimitive};

use super::lattice::{Frame, Lattice};
use super::planes::Planes;
use crate::number::grid::{Interval, rows};
use crate::number::vector::{Vector, dot, to_float};

/// A window is at least 2^−MAX_ZOOM wide, which parts the closest points of any lattice.
pub const MAX_ZOOM: f64 = 130.0;

/// Positions are whole numbers of 2^−PRECISION.
const PRECISION: i32 = 192;

/// The window holds more than was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crowded;

/// An interval (T = 1) or a square (T = 2), edges included. It may overhang the unit square.
#[derive(Clone, Debug)]
pub struct Window<const T: usize> {
    corner: [BigInt; T],
    width: BigInt,
}

impl<const T: usize> Window<T> {
    /// The window of width 2^−zoom. The centre is kept within [0, 1], and the zoom within −1 to [`MAX_ZOOM`].
    pub fn new(centre: [f64; T], zoom: f64) -> Self {
        let fixed = |x: f64| BigInt::from_f64(libm::ldexp(x, PRECISION)).unwrap_or_default();
        let zoom = if zoom.is_nan() { 0.0 } else { zoom.clamp(-1.0, MAX_ZOOM) };
        let width = fixed(libm::exp2(-zoom));
        Self { corner: centre.map(|x| fixed(x.clamp(0.0, 1.0)) - &width / 2), width }
    }

    /// As (start, unit, width): along each axis the point Y is at (start + Y·unit) / width.
    fn scale(&self, frame: &Frame) -> (Vector, BigInt, BigInt) {
        let start = |i: usize| (&frame.remainder[i] << PRECISION) - &self.corner[i] * &frame.m;
        ((0..T).map(start).collect(), &frame.stride << PRECISION, &self.width * &frame.m)
    }

    /// The lattice's points in the window, as coordinates from 0 to 1, if there are at most `cap`.
    pub fn points(&self, lattice: &Lattice, cap: usize) -> Result<Vec<[f64; T]>, Crowded> {
        let frame = lattice.frame(T);
        let (start, unit, width) = self.scale(&frame);
        let visible = Interval { low: BigInt::ZERO, high: width.clone() };
        let bound = |i: usize| visible.solve(&start[i], &unit).intersect(frame.cube[i].clone());
        let bounds: Vec<_> = (0..T).map(bound).collect();

        let relative = |length: BigInt| to_float(&length) / to_float(&width);
        let mut points = Vec::new();
        for row in rows(&frame.origin, &frame.basis, &bounds) {
            let count = row.count.to_usize().filter(|&n| n <= cap - points.len()).ok_or(Crowded)?;
            let first: [f64; T] = std::array::from_fn(|i| relative(&start[i] + &row.start[i] * &unit));
            let step: [f64; T] = std::array::from_fn(|i| relative(&row.step[i] * &unit));
            let point = |n| std::array::from_fn(|i| (first[i] + n as f64 * step[i]).clamp(0.0, 1.0));
            points.extend((0..count).map(point));
        }
        Ok(points)
    }
}

/// The two ends of a line, on the edges of a window.
pub type Segment = [[f64; 2]; 2];

impl Window<2> {
    /// The lines of a two-dimensional family that cross the window, if there are at most `cap`.
    pub fn lines(&self, family: &Planes, cap: usize) -> Result<Vec<Segment>, Crowded> {
        // In the window's coordinates, line k is h·p = (start + k·unit) / width.
        let (unit, width) = (&family.m << PRECISION, &self.width * &family.m);
        let start = (&family.residue << PRECISION) - dot(&family.normal, &self.corner) * &family.m;
        let square = vec![Interval { low: BigInt::ZERO, high: width.clone() }; 2];
        let visible = Interval::of_dot(&family.normal, &square).solve(&start, &unit);
        let held = visible.intersect(family.crossing.clone());
        if held.count() - family.empty.iter().filter(|k| held.contains(k)).count() > cap.into() {
            return Err(Crowded);
        }
        let normal = [0, 1].map(|i| to_float(&family.normal[i]));
        let line = |k| segment(normal, to_float(&(&start + k * &unit)) / to_float(&width));
        Ok(held.values().filter(|k| !family.empty.contains(k)).map(line).collect())
    }
}

/// The part of the line h·p = level that is in the unit square.
fn segment([hx, hy]: [f64; 2], level: f64) -> Segment {
    if hx.abs() > hy.abs() {
        return segment([hy, hx], level).map(|[y, x]| [x, y]);
    }
    [0.0, 1.0].map(|x| {
        let y = (level - hx * x) / hy;
        let inside = y.clamp(0.0, 1.0);
        if y == inside || hx == 0.0 { [x, inside] } else { [((level - hy * inside) / hx).clamp(0.0, 1.0), inside] }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator_tests::lattice::{LatticeChoice, small_lattices};
    use crate::generator_tests::planes::planes;
    use crate::random::congruential::Congruential;
    use crate::testing::int;

    fn huge(a: &str) -> Lattice {
        let generator = Congruential::new(int("2^128"), int(a), int("0")).unwrap();
        Lattice::new(&generator, &int("1"), LatticeChoice::All).unwrap()
    }

    fn assert_shows<const T: usize>(lattice: &Lattice, triples: &[[i64; 3]], m: f64, centre: [f64; T], zoom: f64) {
        let place = |x: &[i64; 3]| std::array::from_fn(|i| (x[i] as f64 / m - centre[i]) * zoom.exp2() + 0.5);
        let inside = |p: &[f64; T]| p.iter().all(|x| (0.0..=1.0).contains(x));
        let expected: Vec<_> = triples.iter().map(place).filter(inside).collect();
        let window = Window::new(centre, zoom);
        let mut found = window.points(lattice, expected.len()).unwrap();
        found.sort_by(|p, q| p[0].total_cmp(&q[0]));
        assert_eq!(found.len(), expected.len());
        assert!(found.as_flattened().iter().zip(expected.as_flattened()).all(|(x, y)| (x - y).abs() < 1e-12));
        assert!(expected.is_empty() || window.points(lattice, expected.len() - 1) == Err(Crowded));
    }

    fn assert_lines_cover_points(window: &Window<2>, lattice: &Lattice) {
        let lines = window.lines(&planes(lattice, 2).unwrap(), 1000).unwrap();
        for [x, y] in window.points(lattice, 10_000).unwrap() {
            let to = |[u, v]: [f64; 2]| (u - x).hypot(v - y);
            let through = |&[p, q]: &Segment| to(p) + to(q) - (p[0] - q[0]).hypot(p[1] - q[1]) < 1e-12;
            assert!(lines.iter().any(through), "{lattice:?} {x} {y}");
        }
    }

    #[test]
    fn agrees_with_placing_every_point() {
        for (m, c, x0) in [(2, 1, 0), (64, 0, 1), (100, 6, 3), (101, 7, 0)] {
            for (lattice, triples) in small_lattices(m, c, x0) {
                for (centre, zoom) in [([0.5, 0.5], 0.0), ([0.31, 0.77], 1.7), ([0.0, 0.98], 2.2), ([0.4, 0.2], 6.5)] {
                    assert_shows(&lattice, &triples, m as f64, centre, zoom);
                    assert_shows(&lattice, &triples, m as f64, [centre[0]], zoom);
                    assert_lines_cover_points(&Window::new(centre, zoom), &lattice);
                }
            }
        }
    }

    #[test]
    fn keeps_its_precision_at_the_largest_modulus() {
        // With a = 2^64 the points are (i + j/2^64, j)/2^64: a grid whose columns have leant by
        // a quarter of its pitch at height 0.25. The window is 2^2.5 pitches wide.
        let window = Window::new([0.5, 0.25], 61.5);
        let points = window.points(&huge("2^64"), 100).unwrap();
        assert_eq!(points.len(), 6 * 5);
        for point in points {
            let [x, y] = point.map(|x| (x - 0.5) * 2.5_f64.exp2());
            assert!([x - 0.25, y].iter().all(|n| (n - n.round()).abs() < 1e-12));
        }
        assert_lines_cover_points(&Window::new([0.3, 0.7], 60.0), &huge("5^55"));
    }

    #[test]
    fn a_skewed_lattice_is_crowded_or_empty_at_once() {
        let diagonal = huge("1");
        assert_eq!(Window::new([0.3, 0.3], 70.0).points(&diagonal, 1000), Err(Crowded));
        assert_eq!(Window::new([0.3, 0.4], 5.0).points(&diagonal, 1000), Ok(vec![]));
        assert_eq!(Window::new([f64::NAN; 2], f64::NAN).points(&huge("5^55"), 1000), Err(Crowded));
        let whole = Window::new([0.5, 0.5], 0.0);
        assert_eq!(whole.lines(&planes(&diagonal, 2).unwrap(), 1), Ok(vec![[[0.0, 0.0], [1.0, 1.0]]]));
        assert_eq!(whole.lines(&planes(&huge("5^55"), 2).unwrap(), 1000), Err(Crowded));
    }
}
