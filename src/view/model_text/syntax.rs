//! Says how to mend a text that is not TOML. The library finds the place; its own words are English only.

use crate::view::{Inputs, Problem, say};

pub fn explain(error: &toml::de::Error, inputs: &Inputs<'_>) -> Problem {
    let text = super::text(inputs);
    let offset = error.span().map_or(0, |span| span.start).min(text.trim_end().len());
    let start = text.as_bytes()[..offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    super::at(inputs, offset, say!(inputs, advice(error.message(), line)))
}

/// The message for the slip that this line most likely holds.
fn advice(cause: &str, line: &str) -> &'static str {
    // What is neither quoted nor a comment.
    let bare: String = line.split('"').step_by(2).collect();
    let bare = bare.split('#').next().unwrap_or_default().trim_ascii();
    let (key, value) = bare.split_once('=').unwrap_or((bare, ""));
    let unclosed = |open, close| bare.matches(open).count() != bare.matches(close).count();
    let digit = |byte: u8| byte.is_ascii_digit();
    let is_padded = |word: &str| word.len() > 1 && word.starts_with('0') && word.bytes().all(digit);
    let is_spaced = value.trim().contains(' ') && value.bytes().all(|byte| digit(byte) || byte == b' ');
    // The library takes "till" or "idle" for a misspelt true or inf, and does not ask for quotes.
    let is_word = value.trim_start_matches([' ', '[']).starts_with(char::is_alphabetic);

    if cause.contains("duplicate") {
        "toml-twice"
    } else if bare.contains(['“', '”', '«', '»', '‘', '’']) {
        "toml-curly"
    } else if bare.contains(['\u{a0}', '\u{202f}']) {
        "toml-space"
    } else if line.matches('"').count() % 2 == 1 {
        "toml-quote"
    } else if unclosed('[', ']') || unclosed('{', '}') {
        "toml-bracket"
    } else if !bare.contains('=') && !bare.starts_with('[') || bare.contains("//") {
        "toml-equals"
    } else if bare.starts_with('[') && !bare.contains(['.', '=']) && bare.contains(' ') {
        "toml-header"
    } else if value.contains(';') && !value.contains('(') {
        "toml-comma"
    } else if is_spaced || [" .", "[.", ",."].iter().any(|start| format!(" {value}").contains(start)) {
        "toml-number"
    } else if !key.is_ascii() || key.trim().contains(' ') || cause.contains("key") && !value.is_ascii() {
        "toml-name"
    } else if value.split([',', '[', ']', ' ']).any(is_padded) && !value.contains('(') {
        "toml-zero"
    } else if cause.contains("quoted") || is_word || value.contains(['(', '/']) {
        "toml-unquoted"
    } else if !value.contains('[')
        && value.as_bytes().windows(3).any(|at| digit(at[0]) && at[1] == b',' && digit(at[2]))
    {
        "toml-comma"
    } else if cause.contains("unclosed") {
        "toml-bracket"
    } else {
        "toml-other"
    }
}
