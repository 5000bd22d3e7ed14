//! The systems that the book simulates.

pub mod station;
pub mod world_views;
