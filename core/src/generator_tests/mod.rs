//! How good a generator is.

pub mod division_free;
pub mod empirical;
pub mod lattice;
pub mod period;
pub mod planes;
pub mod search;
pub mod spectral;
pub mod state_graph;
pub mod tuples;
pub mod window;
