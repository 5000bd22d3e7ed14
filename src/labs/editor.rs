//! A chapter whose model is drawn as well as typed.

use crate::view::{Inputs, Problem, Settings};

pub struct Editor {
    /// The settings that make up the model. Undo puts them back.
    pub keys: &'static [&'static str],
    /// Turns a command into a change of settings. A change is a command if its first key is no field.
    /// Besides those of a sketch, `open` comes with the text of a file.
    pub command: fn(&Inputs<'_>, &Settings) -> Result<Settings, Problem>,
    /// The extension of the format that other tools read, and the model in that format.
    pub format: &'static str,
    pub export: fn(&Inputs<'_>) -> Result<String, Problem>,
    /// In bytes.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the site builder reads it"))]
    pub longest_file: usize,
}
