//! Probability laws for durations, and how each is drawn from uniforms.

use serde::{Deserialize, Serialize};

use super::stream::Stream;

/// What goes under the logarithm of an exponential draw. Both are right, and books disagree.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Inversion {
    OneMinusU,
    U,
}

impl Inversion {
    /// An exponential variate of mean 1.
    #[inline]
    fn exponential(self, u: f64) -> f64 {
        // Subtracting from 0 keeps the logarithm of 1 from giving −0.
        0.0 - libm::log(if self == Self::U { u } else { 1.0 - u })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Law {
    Constant(f64),
    Exponential {
        rate: f64,
    },
    Uniform {
        low: f64,
        high: f64,
    },
    /// A sum of `stages` exponentials, with that `mean` in all.
    Erlang {
        stages: u32,
        mean: f64,
    },
    /// An exponential with the first mean with probability `p`, and otherwise with the second.
    Hyperexponential {
        p: f64,
        means: [f64; 2],
    },
}

impl Law {
    /// A value of the law, with the uniform behind it when there is exactly one.
    #[inline]
    pub fn draw(&self, stream: &mut Stream, inversion: Inversion) -> (f64, Option<f64>) {
        match *self {
            Self::Constant(value) => (value, None),
            Self::Exponential { rate } => {
                let u = stream.uniform();
                (inversion.exponential(u) / rate, Some(u))
            }
            Self::Uniform { low, high } => {
                let u = stream.uniform();
                (low + (high - low) * u, Some(u))
            }
            Self::Erlang { stages, mean } => {
                let sum: f64 = (0..stages).map(|_| inversion.exponential(stream.uniform())).sum();
                (sum * mean / f64::from(stages), None)
            }
            Self::Hyperexponential { p, means } => {
                let mean = means[usize::from(stream.uniform() >= p)];
                (inversion.exponential(stream.uniform()) * mean, None)
            }
        }
    }

    pub fn mean(&self) -> f64 {
        match *self {
            Self::Constant(mean) | Self::Erlang { mean, .. } => mean,
            Self::Exponential { rate } => 1.0 / rate,
            Self::Uniform { low, high } => (low + high) / 2.0,
            Self::Hyperexponential { p, means } => p * means[0] + (1.0 - p) * means[1],
        }
    }

    pub fn variance(&self) -> f64 {
        let square = |x: f64| x * x;
        match *self {
            Self::Constant(_) => 0.0,
            Self::Exponential { .. } => square(self.mean()),
            Self::Uniform { low, high } => square(high - low) / 12.0,
            Self::Erlang { stages, mean } => square(mean) / f64::from(stages),
            Self::Hyperexponential { p, means } => {
                2.0 * (p * square(means[0]) + (1.0 - p) * square(means[1])) - square(self.mean())
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::stream::Generator;

    #[test]
    fn samples_have_the_textbook_mean_and_variance() {
        let cases = [
            (Law::Exponential { rate: 0.5 }, 2.0, 4.0),
            (Law::Uniform { low: 1.0, high: 7.0 }, 4.0, 3.0),
            (Law::Erlang { stages: 4, mean: 2.0 }, 2.0, 1.0),
            (Law::Hyperexponential { p: 0.75, means: [1.0, 5.0] }, 2.0, 10.0),
        ];
        for (law, mean, variance) in cases {
            assert_eq!((law.mean(), law.variance()), (mean, variance));
            let mut stream = Generator::ChaCha.stream(1, 0, 0);
            let sample: Vec<f64> = (0..200_000).map(|_| law.draw(&mut stream, Inversion::OneMinusU).0).collect();
            let average = |f: &dyn Fn(f64) -> f64| sample.iter().map(|&x| f(x)).sum::<f64>() / 200_000.0;
            assert!((average(&|x| x) / mean - 1.0).abs() < 0.015, "{law:?}");
            assert!((average(&|x| (x - mean) * (x - mean)) / variance - 1.0).abs() < 0.04, "{law:?}");
        }
    }
}
