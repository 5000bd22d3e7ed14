//! The WebAssembly module. Its entry points are in the library's `web` module.
//!
//! It is a binary because Cargo does no link-time optimisation on a crate that is also an `rlib`.

use echeancier as _;

fn main() {}
