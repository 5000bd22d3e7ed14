//! The systems that the book simulates.

pub mod rush_hour;
pub mod station;
pub mod world_views;
