//! The commands of a chapter that has an editor, with Undo and Redo.

use super::Lab;
use crate::labs::Editor;
use crate::view::{Inputs, Problem, Settings};

impl Lab {
    pub(super) fn command(&mut self, editor: &Editor, name: &str, command: &Settings) {
        if name == "undo" || name == "redo" {
            let present = self.model();
            self.memory.history.get_mut().travel(present, name == "undo").inspect(|model| self.set(model));
        } else if let Some(change) = self.attempt(|inputs| (editor.command)(inputs, command)) {
            self.edit(&change, Some(name).filter(|&name| name == "drag"));
        }
    }

    /// Makes a change that Undo can take back. Those in the same `series` are taken back together.
    pub(super) fn edit(&mut self, change: &Settings, series: Option<&str>) {
        let before = self.model();
        self.set(change);
        if self.model() != before {
            self.memory.history.get_mut().record(before, series);
        }
    }

    pub fn end_series(&mut self) {
        self.memory.history.get_mut().end_series();
    }

    /// The model as other tools read it, with its file's name.
    pub fn export(&mut self) -> Option<(String, String)> {
        let editor = self.chapter.editor.as_ref()?;
        Some((format!("{}.{}", self.chapter.id, editor.format), self.attempt(editor.export)?))
    }

    fn attempt<T>(&mut self, task: impl FnOnce(&Inputs<'_>) -> Result<T, Problem>) -> Option<T> {
        let outcome = task(&Inputs { settings: &self.settings(), locale: &self.locale, memory: &self.memory });
        outcome.map_err(|problem| self.declined = Some(problem)).ok()
    }

    fn model(&self) -> Settings {
        let (settings, keys) = (self.settings(), self.chapter.editor.iter().flat_map(|editor| editor.keys));
        keys.filter_map(|key| Some((key, settings.get(key)?))).collect()
    }
}
