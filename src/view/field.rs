//! A setting's declaration, which gives its control, its reading and its place in the address.

use super::read::{
    LawError, List, ListError, MOST_VALUES, Matrix, Origin, is_law, read_law, read_list, read_matrix, read_number,
    show_law,
};
use super::{Catalogue, Language, Locale, say};
use crate::random::law::{Law, TableError};

/// Its label is the message `field-<key>`, with `hint-<key>` as the placeholder if there is one.
#[derive(Clone, Copy)]
pub struct Field {
    pub key: &'static str,
    pub kind: Kind,
    pub place: Place,
    /// What an omitted key means. Empty for "none".
    pub default: &'static str,
    /// The keys that lose their value when this one is set.
    pub resets: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Kept as typed, such as `2^31-1`.
    Text,
    Number,
    List,
    /// A list or a law.
    Durations,
    /// Any law, even one with negative values.
    Law,
    /// Rows of whole numbers. Any other text is kept as typed, for the chapter to judge.
    Matrix,
    /// Each option is named by the message `<key>-<option>`.
    Choice(&'static [&'static str]),
    /// A text of many lines, kept whole. It comes with the files of the chapter's examples, by id.
    Model(&'static [(&'static str, Catalogue)]),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// Always in view.
    Main,
    /// Under "More settings".
    Folded,
    /// Not in the form: a block, a key or a gesture sets it.
    Stage,
}

/// What a list field holds.
pub enum Listed {
    List(List),
    /// With its spelling in an address.
    Law(Law, String),
}

/// A text that was understood.
pub struct Reading {
    /// How the address writes it.
    pub value: String,
    /// How it was read, to show beside the field.
    pub echo: Option<String>,
}

impl Field {
    pub const fn new(key: &'static str, kind: Kind, place: Place) -> Self {
        Self { key, kind, place, default: "", resets: &[] }
    }

    /// A choice among `options`, the first being the default.
    pub const fn choice(key: &'static str, options: &'static [&'static str], place: Place) -> Self {
        Self::new(key, Kind::Choice(options), place).or(options[0])
    }

    pub const fn or(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    pub const fn at(self, place: Place) -> Self {
        Self { place, ..self }
    }

    pub const fn resetting(self, resets: &'static [&'static str]) -> Self {
        Self { resets, ..self }
    }

    pub fn keys<'a>(groups: &'a [&'a [Self]]) -> impl Iterator<Item = &'static str> + 'a {
        groups.iter().copied().flatten().map(|field| field.key)
    }

    /// Reads a text as this field's kind, or says why it cannot.
    pub fn read(&self, text: &str, origin: Origin, locale: &Locale) -> Result<Reading, String> {
        let plain = |value| Ok(Reading { value, echo: None });
        match self.kind {
            _ if text.trim().is_empty() => plain(String::new()),
            Kind::Text | Kind::Choice(_) => plain(text.trim().to_owned()),
            Kind::Model(_) => plain(text.to_owned()),
            Kind::Matrix => plain(bare_matrix(text).map_or_else(|| text.to_owned(), |matrix| matrix.spelling())),
            Kind::Number => plain(number(text, origin, locale)?.to_string()),
            Kind::List | Kind::Durations | Kind::Law => Ok(match listed(text, self.kind, origin, locale)? {
                Listed::Law(law, value) => Reading { value, echo: Some(echo_law(&law, self.kind, locale)) },
                Listed::List(List { values, header }) => {
                    let shown = locale.abridged(&values, 6, |&value| locale.number(value));
                    let echo = say!(locale, "echo-list", count = values.len(), values = shown);
                    let echo =
                        header.map_or(echo.clone(), |header| say!(locale, "echo-header", list = echo, header = header));
                    Reading { value: values.iter().map(f64::to_string).collect::<Vec<_>>().join(","), echo: Some(echo) }
                }
            }),
        }
    }

    /// How the form shows a value of the address, such that it reads back the same.
    pub fn show(&self, value: &str, language: Language) -> String {
        let local = |number: f64| number.to_string().replace('.', language.decimal_mark());
        match self.kind {
            Kind::Number => read_number(value, Origin::Address).map_or_else(|_| value.to_owned(), local),
            Kind::Matrix => bare_matrix(value).map_or_else(|| value.to_owned(), |matrix| matrix.aligned()),
            Kind::Durations | Kind::Law if is_law(value) => show_law(value, language),
            Kind::List | Kind::Durations if !is_law(value) => {
                match read_list(value, Origin::Address) {
                    // Alone, a decimal comma would be ambiguous.
                    Ok(List { values, .. }) if values.len() > 1 => {
                        language.list(values.into_iter().map(local)).replace('\u{a0}', " ")
                    }
                    _ => value.to_owned(),
                }
            }
            _ => value.to_owned(),
        }
    }
}

/// Words would be lost in respelling it.
fn bare_matrix(text: &str) -> Option<Matrix> {
    Some(text).filter(|text| !text.contains(char::is_alphabetic)).and_then(|text| read_matrix(text).ok())
}

pub(super) fn number(text: &str, origin: Origin, locale: &Locale) -> Result<f64, String> {
    read_number(text, origin).map_err(|error| explain(error, locale))
}

pub(super) fn listed(text: &str, kind: Kind, origin: Origin, locale: &Locale) -> Result<Listed, String> {
    if !is_law(text) {
        if kind == Kind::Law {
            return Err(say!(locale, "law-needed"));
        }
        return read_list(text, origin).map(Listed::List).map_err(|error| explain(error, locale));
    }
    let usage = |name| say!(locale, &format!("law-usage-{name}"));
    match read_law(text, origin) {
        _ if kind == Kind::List => Err(say!(locale, "law-not-here")),
        Ok((law, spelling)) if kind == Kind::Law => Ok(Listed::Law(law, spelling)),
        Ok((law, _)) if law.mean().is_infinite() => Err(say!(locale, "law-infinite")),
        Ok((law, spelling)) => {
            law.for_durations().map(|law| Listed::Law(law, spelling)).ok_or_else(|| say!(locale, "law-negative"))
        }
        Err(LawError::Unknown(name)) => Err(say!(locale, "law-unknown", name = name)),
        Err(LawError::Usage(name)) => Err(usage(name)),
        Err(LawError::NoBrackets(name)) => Err(say!(locale, "law-no-brackets", usage = usage(name))),
        Err(LawError::Unclosed) => Err(say!(locale, "law-unclosed")),
        Err(LawError::Number(error)) => Err(explain(error, locale)),
        Err(LawError::Table(TableError::Probability(p))) => Err(say!(locale, "law-probability", p = p)),
        Err(LawError::Table(TableError::Sum(sum))) => Err(say!(locale, "law-sum", sum = locale.exact(sum))),
        Err(LawError::Table(TableError::Order(value))) => Err(say!(locale, "law-order", value = value)),
    }
}

fn echo_law(law: &Law, kind: Kind, locale: &Locale) -> String {
    let mean = law.mean();
    let id = match law {
        _ if mean.is_infinite() => "echo-law-infinite",
        // Beside poisson(4), "rate 0.25" would be taken for its λ.
        _ if mean <= 0.0 || (kind == Kind::Law && law.is_discrete()) => "echo-law-mean",
        _ if law.variance().is_infinite() => "echo-law-heavy",
        Law::Normal { positive: true, .. } => "echo-law-cut",
        _ => "echo-law",
    };
    say!(locale, id, mean = mean, rate = 1.0 / mean)
}

fn explain(error: ListError, locale: &Locale) -> String {
    match error {
        ListError::NotANumber(text) => say!(locale, "list-not-a-number", text = text),
        ListError::CommaAmbiguous(text) => {
            say!(locale, "list-comma", one = text.replace(',', "."), text = text)
        }
        ListError::ThousandsAmbiguous(text) => {
            say!(locale, "list-thousands", decimal = text.replace(',', "."), whole = text.replace(',', ""), text = text)
        }
        ListError::SpaceAmbiguous(text) => {
            say!(locale, "list-space", one = text.replace(char::is_whitespace, ""), text = text)
        }
        ListError::MixedMarks(comma, point) => {
            say!(locale, "list-mixed", comma = comma, point = point)
        }
        ListError::Table { columns } => say!(locale, "list-table", columns = columns),
        ListError::NoNumber => say!(locale, "list-empty"),
        ListError::TooLong => say!(locale, "list-too-long", most = MOST_VALUES),
    }
}
