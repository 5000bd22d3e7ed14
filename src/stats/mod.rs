//! Statistics of a simulation's output.

pub mod time_average;
