//! A program's faults and warnings, in the reader's language.

use crate::language::{Argument, Locale, say};
use crate::models::program::Fault;
use crate::parse::model_text::nearest;
use crate::settings::Problem;

/// What programs have in place of a name of SimPy's, or of Python's `random`.
fn counterpart(name: &str) -> Option<&'static str> {
    Some(match name {
        "env" => "start(f), hold(t), now(), run()",
        "process" => "start(f, x)",
        "timeout" | "sleep" => "hold(t)",
        "request" => "with r:",
        "release" => "release(r)",
        "interrupt" => "interrupt(p)",
        "now" => "now()",
        "run" => "run(until=t)",
        "queue" => "r.waiting",
        "users" => "r.busy",
        "expovariate" => "exponential(rate=r)",
        "gauss" | "normalvariate" => "normal(mean, sd)",
        "choice" => "empirical(values)",
        "choices" => "discrete(values, weights)",
        _ => return None,
    })
}

/// With its line, if it has one.
pub fn explain(Fault { line, cause, details }: &Fault, locale: &Locale) -> String {
    let (cause, details) = match (&**cause, &details[..]) {
        // A reader's own variable may well be called `queue` or `choice`.
        ("undefined" | "unknown-attribute", [name, ..])
            if counterpart(name).is_some() && (cause != "undefined" || name == "env") =>
        {
            ("counterpart", [name, counterpart(name).unwrap_or_default()].map(str::to_owned).into())
        }
        ("bad-operands", [_, types @ ..]) if types.iter().any(|name| name == "function") => ("uncalled", Vec::new()),
        ("number-needed", [kind]) if kind == "tuple" => ("tuple-for-number", Vec::new()),
        ("function-needed", [verb, kind]) if verb == "schedule" => ("routine-needed", vec![kind.clone()]),
        ("function-needed", [verb, kind]) if verb != "start" => ("lambda-needed", vec![verb.clone(), kind.clone()]),
        ("unexpected", [sign]) if sign == ";" => ("semicolon", Vec::new()),
        ("bad-distribution", [_, given]) if given.contains("p=") => ("bad-probability", details.clone()),
        ("undefined-math", [name, ..]) if name == "exp" => ("undefined-exp", Vec::new()),
        ("undefined", [name, known @ ..]) => {
            ("undefined", vec![name.clone(), nearest(locale, name, known).unwrap_or_default()])
        }
        (cause, details) => (cause, details.to_vec()),
    };
    // A limit is written as the page's other numbers are, and a program's own values as it would print them.
    let is_limit = cause.contains("too-") || ["endless", "endless-run"].contains(&cause);
    let argument = |detail: String| {
        detail.parse::<f64>().ok().filter(|_| is_limit).map_or(Argument::Text(detail), Argument::Number)
    };
    let arguments = ["first", "second", "third"].into_iter().zip(details.into_iter().map(argument)).collect();
    let message = locale.message(&format!("fault-{cause}"), arguments).trim_end().to_owned();
    if *line == 0 { message } else { say!(locale, "model-line", line = line.to_string(), message = message) }
}

/// Of the text under this `key`.
pub fn problem(key: &str, fault: &Fault, locale: &Locale) -> Problem {
    Problem { line: (fault.line > 0).then_some(fault.line as usize), ..Problem::new(key, explain(fault, locale)) }
}
