//! The rest of a table that shows only some of its rows or digits.

use std::ops::Range;

use super::Lab;
use crate::view::block::Page;

impl Lab {
    /// Shows these rows of the table `id`, until a setting changes.
    pub fn turn_to(&mut self, id: &str, rows: Range<usize>) {
        self.memory.paging.turn_to(id, rows);
    }

    /// The page as an export needs it: perhaps with `all_digits`, and on other `rows` of one table.
    /// What the reader sees does not change.
    pub fn show_for_export(&mut self, all_digits: bool, rows: Option<(&str, Range<usize>)>) -> Option<Page> {
        let on_screen = self.memory.paging.clone();
        rows.into_iter().for_each(|(id, rows)| self.turn_to(id, rows));
        self.locale.all_digits = all_digits;
        let page = self.show().ok().or_else(|| self.take_backdrop());
        (self.locale.all_digits, self.memory.paging) = (false, on_screen);
        page
    }
}
