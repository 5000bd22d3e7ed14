//! Which rows of a table are fitted: all, or those with one label.

use std::rc::Rc;

use super::fields::{DATA, GROUP};
use crate::lab::Inputs;
use crate::language::say;
use crate::page::block::Control;
use crate::parse::explain::column_name;
use crate::parse::groups::Group;
use crate::parse::model_text::excerpt;
use crate::parse::records::{Log, frequency_table, labelled_table};
use crate::settings::Problem;

fn offered(inputs: &Inputs<'_>) -> Result<Rc<Vec<Group>>, Problem> {
    inputs.memo("groups", |inputs| {
        let text = inputs.untrimmed(DATA);
        Ok(match Log::of(text) {
            Some(log) => log.groups(),
            None if frequency_table(text).is_some() => Vec::new(),
            None => labelled_table(text).map_or_else(Vec::new, |columns| columns.groups(usize::MAX)),
        })
    })
}

/// How the address writes it. Columns count from 1 there.
fn key_of(group: &Group) -> String {
    format!("{}:{}", group.column.index + 1, group.label)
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
        let label = if group.label.is_empty() { say!(locale, "group-empty") } else { excerpt(&group.label) };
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
