//! A sample of a crowded window: given places, each moved to a point of the lattice next to it.

use num_bigint::BigInt;
use num_traits::Signed;

use super::Window;
use crate::generator_tests::lattice::Lattice;
use crate::number::reduction::ReducedBasis;
use crate::number::vector::{Vector, add_multiple, div_nearest, to_float};

impl<const T: usize> Window<T> {
    /// Places and points have coordinates from 0 to 1. Those that leave the window are dropped.
    pub fn sample(&self, lattice: &Lattice, places: impl Iterator<Item = [f64; T]>) -> Vec<[f64; T]> {
        let frame = lattice.frame(T);
        let (start, unit, width) = self.scale(&frame);
        let reduced = ReducedBasis::new(frame.basis);
        let basis: Vec<Vector> = reduced.vectors().iter().map(|b| b.iter().map(|x| x * &unit).collect()).collect();

        // One point near the window is found exactly. From there, floating point is enough.
        let seed = add_multiple(&start, &unit, &frame.origin);
        let (duals, volume) = dual_basis(&basis);
        let anchor = basis.iter().zip(&duals).fold(seed.clone(), |point: Vector, (b, dual)| {
            let steps = dual.iter().zip(&seed).map(|(d, x)| d * (&width / 2 - x)).sum();
            add_multiple(&point, &div_nearest(&steps, &volume), b)
        });
        let over = |vector: &Vector, scale: f64| -> [f64; T] { std::array::from_fn(|i| to_float(&vector[i]) / scale) };
        let width = to_float(&width);
        let anchor = over(&anchor, width);
        let axes: Vec<_> =
            basis.iter().zip(&duals).map(|(b, dual)| (over(b, width), over(dual, to_float(&volume) / width))).collect();

        let snap = |place: [f64; T]| {
            axes.iter().fold(anchor, |point, (b, dual)| {
                let steps = (0..T).map(|i| dual[i] * (place[i] - anchor[i])).sum::<f64>().round();
                std::array::from_fn(|i| point[i] + steps * b[i])
            })
        };
        places.map(snap).filter(|point| point.iter().all(|x| (0.0..=1.0).contains(x))).collect()
    }
}

/// Cramer's rule in one or two dimensions: a vector v has the coordinates dual·v / volume.
fn dual_basis(basis: &[Vector]) -> (Vec<Vector>, BigInt) {
    let [u, v] = basis else {
        return (vec![vec![basis[0][0].signum()]], basis[0][0].abs());
    };
    let determinant = &u[0] * &v[1] - &u[1] * &v[0];
    let sign = determinant.signum();
    let duals = vec![vec![&sign * &v[1], -&sign * &v[0]], vec![-&sign * &u[1], &sign * &u[0]]];
    (duals, determinant.abs())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generator_tests::lattice::LatticeChoice;
    use crate::generator_tests::tuples::{independent, tuples};
    use crate::random::congruential::Congruential;
    use crate::testing::int;

    fn assert_among_the_points<const T: usize>(window: &Window<T>, lattice: &Lattice) {
        let all = window.points(lattice, 10_000).unwrap();
        let sample = window.sample(lattice, tuples(&independent(0, 100)));
        assert!(sample.len() > 50, "{lattice:?}");
        for point in sample {
            assert!(all.iter().any(|other| (0..T).all(|i| (point[i] - other[i]).abs() < 1e-9)));
        }
    }

    #[test]
    fn a_sample_holds_only_points_of_the_lattice() {
        for (m, a, c, zoom) in [("2^31-1", "16807", "0", 10.0), ("2^128", "5^55", "7", 59.0), ("5000", "1", "0", 1.0)] {
            let generator = Congruential::new(int(m), int(a), int(c)).unwrap();
            let lattice = Lattice::new(&generator, &int("1"), LatticeChoice::All).unwrap();
            assert_among_the_points(&Window::new([0.3, 0.35], zoom), &lattice);
            assert_among_the_points(&Window::new([0.3], 2.0 * zoom), &lattice);
        }
    }
}
