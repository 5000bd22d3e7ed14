//! What a chapter is made of, as data: the fields that it reads and the blocks that it shows.
//!
//! Nothing here touches a browser, so all of it runs under `cargo test`.

pub mod block;
pub mod chart;
pub mod cube;
pub mod diagram;
pub mod exercise;
pub mod export;
mod field;
pub mod formula;
mod history;
pub mod html;
mod inputs;
pub mod layout;
mod locale;
pub mod model_text;
pub mod numbers;
mod paging;
pub mod read;
mod settings;
pub mod table;
mod tone;
mod value;

pub use field::{Field, Kind, Place, Reading};
pub use inputs::{Guide, Inputs, Memory, Problem};
pub use locale::{Argument, Catalogue, Language, Locale, capitalised};
pub(crate) use locale::{catalogue, say};
#[cfg(not(target_arch = "wasm32"))]
pub use locale::{fluent_text, punctuate};
pub use settings::Settings;
pub use tone::Tone;
pub use value::Value;
