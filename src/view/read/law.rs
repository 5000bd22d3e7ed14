//! Reads laws such as `exp(0.02)`, `exp(rate=50)` and `uniform(1,2)`.

use super::list::excerpt;
use super::{ListError, Origin, read_number};
use crate::random::law::Law;

const MOST_STAGES: f64 = 1000.0;

/// Each law's name in an address, its other names, and its parameters.
const LAWS: [(&str, &[&str], &[&str]); 5] = [
    ("const", &["constant", "constante"], &["value"]),
    ("exp", &["expo", "exponential", "exponentielle"], &["mean"]),
    ("uniform", &["unif", "uniforme"], &["low", "high"]),
    ("erlang", &[], &["k", "mean"]),
    ("hyperexp", &["hyperexponential", "hyperexponentielle"], &["p", "mean1", "mean2"]),
];

#[derive(Debug, PartialEq)]
pub enum LawError {
    Unknown(String),
    /// The parameters are not those of this law.
    Usage(&'static str),
    Number(ListError),
}

/// Whether `text` is meant as a law, a misspelt or unfinished one included, rather than a list.
pub fn is_law(text: &str) -> bool {
    let name = text.split('(').next().unwrap_or_default().trim();
    let is_call = text.contains('(') && !text.trim().contains(['\n', '\t', '[']) && !["c", "list"].contains(&name);
    find(name).is_some() || (is_call && !name.is_empty() && name.chars().all(char::is_alphabetic))
}

fn find(name: &str) -> Option<(&'static str, &'static [&'static str])> {
    let name = name.to_lowercase();
    let law = LAWS.iter().find(|(main, others, _)| *main == name || others.contains(&name.as_str()))?;
    Some((law.0, law.2))
}

/// The law, and its spelling in an address.
pub fn read_law(text: &str, origin: Origin) -> Result<(Law, String), LawError> {
    let (name, rest) = text.trim().split_once('(').unwrap_or((text.trim(), ""));
    let (name, parameters) = find(name.trim()).ok_or_else(|| LawError::Unknown(excerpt(name)))?;
    let inside = rest.strip_suffix(')').ok_or(LawError::Usage(name))?;

    // The number of parameters tells a decimal comma from a separating one.
    let splits = [";", ", ", ","].map(|separator| inside.split(separator).collect::<Vec<_>>());
    let arguments = splits.iter().find(|split| split.len() == parameters.len()).ok_or(LawError::Usage(name))?;

    let mut by_rate = false;
    let mut values = Vec::new();
    for (argument, &parameter) in arguments.iter().zip(parameters) {
        let (label, value) = argument.split_once('=').unwrap_or((parameter, argument));
        match label.trim() {
            "rate" | "taux" | "λ" if name == "exp" => by_rate = true,
            "moyenne" if parameter == "mean" => {}
            label if label == parameter => {}
            _ => return Err(LawError::Usage(name)),
        }
        if value.trim().is_empty() {
            return Err(LawError::Usage(name));
        }
        values.push(read_number(value, origin).map_err(LawError::Number)?);
    }

    let law = build(name, &values, by_rate).ok_or(LawError::Usage(name))?;
    let values: Vec<String> = values.iter().map(f64::to_string).collect();
    Ok((law, format!("{name}({}{})", if by_rate { "rate=" } else { "" }, values.join(","))))
}

fn build(name: &str, values: &[f64], by_rate: bool) -> Option<Law> {
    let positive = |value: f64| (1e-15..=1e15).contains(&value);
    let duration = |value: f64| value == 0.0 || positive(value);
    Some(match (name, values) {
        ("const", &[value]) if duration(value) => Law::Constant(value),
        ("exp", &[value]) if positive(value) => Law::Exponential { rate: if by_rate { value } else { 1.0 / value } },
        ("uniform", &[low, high]) if duration(low) && positive(high) && low < high => Law::Uniform { low, high },
        ("erlang", &[stages, mean])
            if (1.0..=MOST_STAGES).contains(&stages) && stages.fract() == 0.0 && positive(mean) =>
        {
            Law::Erlang { stages: stages as u32, mean }
        }
        ("hyperexp", &[p, first, second]) if (0.0..=1.0).contains(&p) && positive(first) && positive(second) => {
            Law::Hyperexponential { p, means: [first, second] }
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn laws_are_read_in_either_language() {
        let uniform = Law::Uniform { low: 1.5, high: 2.0 };
        let cases = [
            ("exp(0.02)", Law::Exponential { rate: 50.0 }, "exp(0.02)"),
            ("Exponentielle (moyenne = 0,02)", Law::Exponential { rate: 50.0 }, "exp(0.02)"),
            ("exp(taux=50)", Law::Exponential { rate: 50.0 }, "exp(rate=50)"),
            ("uniform(1.5,2)", uniform, "uniform(1.5,2)"),
            ("uniforme(1,5 ; 2)", uniform, "uniform(1.5,2)"),
            ("erlang(k=4, 2)", Law::Erlang { stages: 4, mean: 2.0 }, "erlang(4,2)"),
        ];
        for (text, law, address) in cases {
            assert!(is_law(text));
            assert_eq!(read_law(text, Origin::Address), Ok((law, address.to_owned())));
        }
    }

    #[test]
    fn impossible_parameters_are_refused() {
        for (text, name) in
            [("exp(0)", "exp"), ("exp(2", "exp"), ("exp()", "exp"), ("uniform(2,1)", "uniform"), ("const(-1)", "const")]
        {
            assert_eq!(read_law(text, Origin::Address), Err(LawError::Usage(name)));
        }
        assert_eq!(read_law("gauss(1)", Origin::Address), Err(LawError::Unknown("gauss".into())));
    }

    #[test]
    fn lists_in_brackets_or_under_a_header_are_not_laws() {
        for text in ["c(1, 2)", "(1, 2)", "array([1, 2])", "Durée (s)\n1\n2", "Durée (s)\t1\t2"] {
            assert!(!is_law(text), "{text}");
        }
    }
}
