//! Which rows of a table are fitted: all, or those with one label.

use std::rc::Rc;

use super::fields::{DATA, GROUP};
use super::using::snippet;
use crate::lab::Inputs;
use crate::language::{Locale, say};
use crate::page::Tone;
use crate::page::block::{Block, Control};
use crate::parse::explain::column_name;
use crate::parse::groups::Group;
use crate::parse::model_text::{excerpt, quoted};
use crate::parse::records::{Log, labelled_table};
use crate::settings::Problem;

fn offered(inputs: &Inputs<'_>) -> Result<Rc<Vec<Group>>, Problem> {
    inputs.memo("groups", |inputs| {
        let text = inputs.untrimmed(DATA);
        Ok(match Log::of(text) {
            Some(log) => log.groups(),
            None => labelled_table(text).map_or_else(Vec::new, |columns| columns.groups(usize::MAX)),
        })
    })
}

/// How the address writes it. Columns count from 1 there.
fn key_of(group: &Group) -> String {
    format!("{}:{}", group.column.index + 1, group.label)
}

fn label_of(group: &Group, locale: &Locale) -> String {
    if group.label.is_empty() { say!(locale, "group-empty") } else { excerpt(&group.label) }
}

pub fn chosen(inputs: &Inputs<'_>) -> Result<Option<Group>, Problem> {
    let asked = inputs.text(GROUP);
    if asked.is_empty() {
        return Ok(None);
    }
    let (column, label) = asked.split_once(':').unwrap_or_default();
    let is_asked = |group: &&Group| column.parse() == Ok(group.column.index + 1) && group.is_named(label);
    let unknown = || Problem::new(GROUP.key, say!(inputs, "group-unknown", asked = excerpt(asked)));
    offered(inputs)?.iter().find(is_asked).cloned().ok_or_else(unknown).map(Some)
}

/// Each group is listed with its share, which a model needs to draw a customer's kind.
pub fn control(inputs: &Inputs<'_>) -> Result<Option<Control>, Problem> {
    let (groups, locale) = (offered(inputs)?, inputs.locale);
    let option = |group: &Group| {
        let all: usize = groups.iter().filter(|other| other.column.index == group.column.index).map(|it| it.size).sum();
        let label = label_of(group, locale);
        let (column, share) = (column_name(&group.column, locale), locale.percent(group.size as f64 / all as f64, 1));
        (key_of(group), say!(locale, "group-option", column = column, label = label, size = group.size, share = share))
    };
    let options = [(String::new(), say!(locale, "group-all"))].into_iter().chain(groups.iter().map(option)).collect();
    let value = chosen(inputs)?.as_ref().map(key_of).unwrap_or_default();
    Ok((!groups.is_empty()).then(|| Control::Select {
        key: GROUP.key,
        label: say!(locale, "field-group"),
        options,
        value,
    }))
}

/// If only some rows are fitted: that a model made from them has no others, and how a program draws a customer's kind.
pub fn in_a_model(inputs: &Inputs<'_>) -> Result<Vec<Block>, Problem> {
    let (Some(chosen), groups) = (chosen(inputs)?, offered(inputs)?) else { return Ok(Vec::new()) };
    let alike = || groups.iter().filter(|group| group.column.index == chosen.column.index);
    let labels = Vec::from_iter(alike().map(|group| quoted(&group.label))).join(", ");
    let sizes = Vec::from_iter(alike().map(|group| group.size.to_string())).join(", ");
    let draw = snippet(say!(inputs, "group-in-a-program"), format!("kind = discrete([{labels}], [{sizes}])"));
    let alone = Block::Callout(Tone::Changed, say!(inputs, "group-alone", label = label_of(&chosen, inputs.locale)));
    Ok([alone].into_iter().chain(draw).collect())
}
