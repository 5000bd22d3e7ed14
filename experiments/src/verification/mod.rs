//! Runs to set beside theory, and bugs for the checks to catch.

pub mod bugs;
pub mod cross_checks;
pub mod measure;
pub mod variants;
