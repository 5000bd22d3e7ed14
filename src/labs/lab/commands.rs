//! The commands of a chapter that has an editor, with Undo and Redo.

use super::Lab;
use crate::labs::Editor;
use crate::view::export::File;
use crate::view::{Inputs, Problem, Settings};

impl Lab {
    pub(super) fn command(&mut self, editor: &Editor, name: &str, command: &Settings) {
        if name == "undo" || name == "redo" {
            let present = self.model();
            self.memory.history.get_mut().travel(present, name == "undo").inspect(|model| self.set(model));
        } else if let Some(change) = self.attempt(|inputs| (editor.command)(inputs, command)) {
            self.has_draft = true;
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

    /// The chapter's file in this `format`, if it has one.
    pub fn export(&mut self, format: &str) -> Option<File> {
        let editor = self.chapter.editor.as_ref()?;
        self.attempt(|inputs| (editor.export)(inputs, format))?
    }

    fn attempt<T>(&mut self, task: impl FnOnce(&Inputs<'_>) -> Result<T, Problem>) -> Option<T> {
        self.with_inputs(task).map_err(|problem| self.declined = Some(problem)).ok()
    }

    pub fn with_inputs<T>(&self, task: impl FnOnce(&Inputs<'_>) -> T) -> T {
        task(&Inputs { settings: &self.settings(), locale: &self.locale, memory: &self.memory })
    }

    fn model(&self) -> Settings {
        let (settings, keys) = (self.settings(), self.chapter.editor.iter().flat_map(|editor| editor.keys));
        keys.filter_map(|key| Some((key, settings.get(key)?))).collect()
    }
}
