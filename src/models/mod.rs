//! The systems that the book simulates.

pub mod station;
