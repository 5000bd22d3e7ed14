//! Says how to mend a text that is not TOML. The library finds the place; its own words are English only.

use toml::de::DeTable;

use super::{ModelError, excerpt, line_of, repair};
use crate::language::{Locale, say};

/// The keys that take a number, where quotes would not mend a word.
const NUMERIC: [&str; 8] = ["servers", "capacity", "count", "present", "until", "close", "first", "customers"];

pub fn explain(error: &toml::de::Error, text: &str, locale: &Locale) -> ModelError {
    if let Some(problem) = fence(text, locale) {
        return problem;
    }
    let at = |offset, message| ModelError::at(text, offset, message, locale);
    let offset = offset_of(error, text);
    let start = text.as_bytes()[..offset].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let bare = bare(line);

    if text.lines().any(|line| line.starts_with("def ") && line.trim_end().ends_with(':')) {
        return at(offset, say!(locale, "toml-program"));
    }
    // Two sections that both lack a name are taken for one section given twice.
    let kind = Some(bare.trim_matches(['[', ']']))
        .filter(|&kind| kind != "run" && bare.starts_with('[') && bare.ends_with(']'));
    if let Some(kind) = kind.filter(|kind| !kind.is_empty() && kind.chars().all(|sign| sign.is_ascii_lowercase())) {
        let header = super::header(kind, &super::example_name(locale, kind));
        return at(bare_header(text, kind).unwrap_or(offset), say!(locale, "model-nameless", header = header));
    }
    let id = if text.trim_start().starts_with('{') { "toml-json" } else { advice(error.message(), line, &bare) };
    let key =
        bare.split_once(['=', ':']).map(|(key, _)| key.trim()).filter(|key| !key.is_empty() && !key.contains(' '));
    let detail = match (mended(text, start, line).filter(|_| !["toml-zero", "toml-digits"].contains(&id)), key) {
        (Some(mended), _) => say!(locale, "toml-mended", line = mended),
        (None, Some(key)) => say!(locale, "toml-key", key = excerpt(key)),
        (None, None) => String::new(),
    };
    at(offset, format!("{} {detail}", say!(locale, id)).trim_end().to_owned())
}

/// The refusal of a model that was pasted with the Markdown fence around it. Ask for it once a text has been refused.
pub fn fence(text: &str, locale: &Locale) -> Option<ModelError> {
    let is_fence = |(_, line): &(usize, &str)| line.starts_with("```") || line.starts_with("~~~");
    let mut fences = lines(text).filter(is_fence);
    let (first, line) = fences.next()?;
    let message = match fences.next() {
        Some((last, _)) => {
            say!(locale, "model-fences", fence = excerpt(line), last = line_of(text, last).to_string())
        }
        None => say!(locale, "model-fence", fence = excerpt(line)),
    };
    Some(ModelError::at(text, first, message, locale))
}

/// Where the first header `[kind]` or `[[kind]]` is.
pub fn bare_header(text: &str, kind: &str) -> Option<usize> {
    let is_it = |line: &str| line.starts_with('[') && bare(line).trim_matches(['[', ']', ' ']) == kind;
    lines(text).find(|(_, line)| is_it(line)).map(|(offset, _)| offset)
}

/// Each line, trimmed, with its offset.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let after = |offset: &mut usize, line: &str| std::mem::replace(offset, *offset + line.len());
    text.split_inclusive('\n').scan(0, move |offset, line| Some((after(offset, line), line.trim())))
}

fn offset_of(error: &toml::de::Error, text: &str) -> usize {
    error.span().map_or(0, |span| span.start).min(text.trim_end().len())
}

/// The `line` at `start` as it should be, if the text then reads well up to its end.
fn mended(text: &str, start: usize, line: &str) -> Option<String> {
    let mended = repair::line(line)?;
    let is_sound = |mended: &String| {
        let text = [&text[..start], mended, &text[start + line.len()..]].concat();
        DeTable::parse(&text).err().is_none_or(|error| offset_of(&error, &text) > start + mended.len())
    };
    // A line within a table in braces keeps its comma.
    let with_comma = bare(line).ends_with(',').then(|| format!("{mended},"));
    with_comma.into_iter().chain([mended]).find(is_sound).filter(|mended| mended != line.trim())
}

/// What is neither quoted nor a comment.
fn bare(line: &str) -> String {
    let unquoted: String = line.split('"').step_by(2).collect();
    unquoted.split('#').next().unwrap_or_default().trim_ascii().to_owned()
}

/// The message for the slip that this line most likely holds.
fn advice(cause: &str, line: &str, bare: &str) -> &'static str {
    let (key, value) = bare.split_once('=').unwrap_or((bare, ""));
    let unclosed = |open, close| bare.matches(open).count() != bare.matches(close).count();
    let digit = |byte: u8| byte.is_ascii_digit();
    let is_padded = |word: &str| word.len() > 1 && word.starts_with('0') && word.bytes().all(digit);
    let is_spaced = value.trim().contains(' ') && value.bytes().all(|byte| digit(byte) || byte == b' ');
    // The library takes "till" or "idle" for a misspelt true or inf, and does not ask for quotes.
    let is_word = value.trim_start_matches([' ', '[']).starts_with(char::is_alphabetic);
    let has_colon = bare.split(['(', '\'']).next().is_some_and(|code| code.contains(':') && !code.contains("//"));
    let unit = value.trim().trim_start_matches(|sign: char| sign.is_ascii_digit() || sign == '.');
    let has_unit = !is_word && !unit.is_empty() && unit.trim().chars().all(char::is_alphabetic);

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
    } else if bare.starts_with('[') && bare.contains('=') && !bare.ends_with(',') {
        "toml-header-alone"
    } else if NUMERIC.contains(&key.trim()) && is_word {
        "toml-digits"
    } else if value.contains(':') && value.trim().starts_with(|sign: char| sign.is_ascii_digit()) {
        "toml-unit"
    } else if bare.starts_with(char::is_alphabetic) && bare.contains('.') && !bare.contains(['=', ':', ' ']) {
        "toml-header"
    } else if has_colon && !bare.starts_with('[') {
        "toml-colon"
    } else if value.contains('%') && !value.contains('(') {
        "toml-percent"
    } else if has_unit {
        "toml-unit"
    } else if bare.ends_with('=') && !line.contains('"') {
        "toml-no-value"
    } else if bare.ends_with([';', ',']) && bare.contains('=') && !is_word {
        "toml-line-end"
    } else if !bare.contains('=') && !bare.starts_with('[') || bare.contains("//") {
        "toml-equals"
    } else if bare.starts_with('[') && !bare.contains(['.', '=']) && bare.contains([' ', ':', '/']) {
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
