//! The rest of a table that shows only some of its rows or digits.

use std::ops::Range;

use super::Lab;
use crate::page::block::{Page, Panel};
use crate::page::table::Table;
use crate::settings::Problem;

/// So many rows are built at a time for an export, so that the page can show progress in between.
const EXPORTED_AT_ONCE: usize = 2000;

impl Lab {
    /// Shows these rows of the table `id`, until a setting changes.
    pub fn turn_to(&mut self, id: &str, rows: Range<usize>) {
        self.paging.turn_to(id, rows);
    }

    /// The page with one row in each of these `tables`, which nobody is looking at. If one of them is no longer among
    /// the working, or the settings are refused, the page is whole and the list is emptied.
    pub fn show_sparing(&mut self, tables: &mut Vec<&'static str>) -> Result<Page, Problem> {
        if tables.is_empty() {
            return self.show();
        }
        let paging = self.paging.clone();
        tables.iter().for_each(|id| self.turn_to(id, 0..1));
        let page = self.show().ok();
        self.paging = paging;
        let is_in_working = |page: &Page, id| page.working.iter().flat_map(Panel::parts).any(|part| part.id == id);
        match page.filter(|page| tables.iter().all(|&id| is_in_working(page, id))) {
            Some(page) => Ok(page),
            None => {
                tables.clear();
                self.show()
            }
        }
    }

    /// The rows from `first` on of the table that is at this `place` among those of the page `on_screen`. The table's
    /// `part` says whether more follow. `None` if the settings are refused. What the reader sees does not change.
    pub fn table_to_export(&mut self, on_screen: &Page, place: usize, first: usize, all_digits: bool) -> Option<Table> {
        let paging = self.paging.clone();
        if let Some(part) = &on_screen.tables().nth(place)?.part {
            self.turn_to(part.id, first..first + EXPORTED_AT_ONCE);
        }
        self.locale.all_digits = all_digits;
        let page = self.show().ok();
        (self.locale.all_digits, self.paging) = (false, paging);
        page?.into_tables().nth(place)
    }
}
