//! Updates the form and the progress bar. Their controls come with the page and are never replaced.

use super::dom;
use super::morph::morph;
use crate::experiment::Progress;
use crate::labs::{COLUMN, Entry, Lab};
use crate::view::block::Page;
use crate::view::{Locale, Problem, html, say};

pub fn update(lab: &mut Lab, shown: Result<&Page, &Problem>) {
    let problems = shown.map_or_else(std::slice::from_ref, |page| &page.warnings);
    let field = |key: &str| {
        dom::find_all(".field").into_iter().find(|field| field.get_attribute("data-field").as_deref() == Some(key))
    };

    let (hidden, echoes) = (lab.guide().hidden.clone(), lab.guide().echoes.clone());
    for (key, hint) in &lab.guide().hints {
        dom::find(&format!(".field [name={key}]")).inspect(|control| dom::set(control, "placeholder", Some(hint)));
    }
    for Entry { key, rewrite, echo, table, .. } in lab.form() {
        let Some(field) = dom::find(&format!(".field[data-field={key}]")) else {
            continue;
        };
        let problem = problems.iter().find(|problem| problem.key == *key).map(|problem| problem.message.as_str());
        if let Some(control) = dom::find_in(&field, &format!("[name={key}]")) {
            rewrite.take().inspect(|text| dom::set_value(&control, text));
            dom::set(&control, "aria-invalid", problem.map(|_| "true"));
        }
        if let Some(note) = dom::find_in(&field, ".echo") {
            let echo = echo.as_deref().or(echoes.iter().find(|echo| echo.0 == *key).map(|echo| &*echo.1));
            dom::set_text(&note, echo);
            dom::set(&note, "title", echo);
        }
        if let Some(list) = dom::find_in(&field, &format!("[name={key}{COLUMN}]")) {
            let columns = table.iter().flat_map(|table| &table.columns);
            morph(
                &list,
                &maud::html! { @for (choice, name) in columns { option value=(choice) { (name) } } }.into_string(),
            );
            dom::toggle(&list, "hidden", table.is_none());
            table.as_ref().inspect(|table| dom::set_value(&list, &table.chosen));
        }
        alert(dom::find_in(&field, ".problem"), problem);
        dom::toggle(&field, "hidden", problem.is_none() && hidden.contains(key));
        if problem.is_some() {
            field.closest("details").ok().flatten().inspect(|fold| dom::toggle(fold, "open", true));
        }
    }

    if let Some((editor, listing)) = dom::find(".editor textarea").zip(dom::find(".editor ol")) {
        morph(&listing, &html::listing(&dom::value(&editor), lab.guide().line).into_string());
    }

    let count = Some(lab.folded_in_use()).filter(|&count| count > 0).map(|count| count.to_string());
    dom::find(".settings summary").inspect(|summary| dom::set(summary, "data-count", count.as_deref()));
    let homeless = problems.iter().find(|problem| problem.key == "example" || field(&problem.key).is_none());
    alert(dom::find("#problem"), homeless.map(|problem| problem.message.as_str()));
    // No field can mend such an error, so choosing the example again must be possible.
    let example = lab.pristine_example().filter(|_| shown.is_ok() || homeless.is_none());
    dom::find("[name=example]").inspect(|select| dom::set_value(select, example.unwrap_or_default()));
}

fn alert(element: Option<web_sys::Element>, message: Option<&str>) {
    element.as_ref().inspect(|element| dom::set(element, "role", message.map(|_| "alert")));
    dom::say_in(element, message);
}

pub fn show_progress(progress: Progress, locale: &Locale) {
    let Some(bar) = dom::find("#progress") else {
        return;
    };
    dom::toggle(&bar, "hidden", progress == Progress::Done);
    let (fraction, message, command) = match progress {
        Progress::Done => return,
        Progress::Running(fraction) => (fraction, "run-running", "stop"),
        Progress::Stopped(fraction) => (fraction, "run-stopped", "resume"),
    };
    dom::find_in(&bar, "progress").inspect(|bar| dom::set(bar, "value", Some(&fraction.to_string())));
    dom::say_in(dom::find_in(&bar, "span"), Some(&say!(locale, message, share = locale.percent(fraction, 0))));
    dom::find_in(&bar, "button").inspect(|button| dom::set(button, "data-command", Some(command)));
    dom::say_in(dom::find_in(&bar, "button"), Some(&say!(locale, &format!("run-{command}"))));
}
