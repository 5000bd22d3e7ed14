//! Reads what people type or paste: lists, clock times, names, matrices, single numbers, distributions and models.
//!
//! Each reader is a plain function on text. Start with `values.rs`.

mod distribution;
pub mod explain;
pub mod grid;
pub mod groups;
mod list;
mod matrix;
pub mod model_text;
pub mod names;
pub mod records;
pub mod values;

pub use distribution::{DistributionError, is_distribution, read_distribution, show_distribution};
pub use list::{
    Columns, Heading, List, ListError, MOST_VALUES, Samples, SamplesError, read_list, read_number, read_samples,
};
pub use matrix::{Matrix, MatrixError, read_matrix};

use crate::language::Language;

/// Where a text comes from, which settles what a lone `1,5` means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// An address or a script: commas separate, in every language.
    Address,
    Form(Language),
}
