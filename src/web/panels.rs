//! Draws the page's panels within a frame, however long the run that they show.

use js_sys::{Array, Function, Reflect};
use maud::html;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::dom;
use super::morph::{KEEP, morph};
use super::shell::Shell;
use crate::page::Value;
use crate::page::block::{Block, Page, Panel};
use crate::page::table::Table;
use crate::render::html;
use crate::render::html::LONG_LIST;
use crate::settings::Problem;

/// A table with more rows takes longer to lay out than all of the stage.
const LONG_TABLE: usize = 20;

/// Such a table waits, while it is out of sight, until the reader has paused for so many milliseconds.
const PAUSE: f64 = 150.0;

#[derive(Default)]
pub struct Panels {
    draws: u64,
    /// The tables whose rows were not built for the latest page.
    spared: Vec<&'static str>,
    /// The pieces of the long lists among the results, each with its text. A step changes only the last.
    pieces: Vec<(Value, JsValue)>,
}

impl Shell {
    /// While the reader steps, the rows of a table that is out of sight are not even built.
    pub fn show_lab(&mut self) -> Result<Page, Problem> {
        let is_stepping = self.page.blocks().any(|block| matches!(block, Block::Playback(_)));
        let unseen = self.page.working.iter().filter(|panel| is_stepping && can_wait(panel));
        self.panels.spared = unseen.flat_map(Panel::parts).map(|part| part.id).collect();
        self.lab.show_sparing(&mut self.panels.spared)
    }

    pub fn draw_panels(&mut self, page: Page) {
        self.page = page;
        // Asked before anything changes, so that the page need not be laid out for it.
        let is_spared = |panel: &Panel| panel.parts().any(|part| self.panels.spared.contains(&part.id));
        let late = Vec::from_iter(self.page.working.iter().map(|panel| is_spared(panel) || can_wait(panel)));
        self.replace("#stage", &html::panels(&self.page.stage, &self.lab.locale).0);
        self.draw_working(&late);
    }

    /// The panels that are marked as `late` are left until the reader pauses.
    fn draw_working(&mut self, late: &[bool]) {
        let working = html! {
            @for (panel, &is_late) in self.page.working.iter().zip(late) {
                @if is_late { section.(KEEP) data-key=(panel.id) {} } @else { (html::panel(panel, &self.lab.locale)) }
            }
        };
        self.replace("#working", &working.0);
        self.write_long_lists();

        self.panels.draws += 1;
        if late.contains(&true) {
            let (draw, were_spared) = (self.panels.draws, !self.panels.spared.is_empty());
            self.id.after(PAUSE, move |shell| shell.catch_up(draw, were_spared));
        }
    }

    fn catch_up(&mut self, draw: u64, were_spared: bool) {
        if self.panels.draws != draw {
            return;
        }
        if were_spared {
            // Under other settings, the table stays as it is until their page is drawn.
            let is_current = self.drawn_for == Some(self.lab.settings());
            let Some(Ok(page)) = is_current.then(|| self.lab.show()) else { return };
            self.page.working = page.working;
        }
        self.draw_working(&vec![false; self.page.working.len()]);
    }

    fn write_long_lists(&mut self) {
        let mut old = std::mem::take(&mut self.panels.pieces).into_iter();
        for (name, value) in self.page.results() {
            let Some(values) = html::long_list(value) else { continue };
            let texts = Array::new();
            for values in values.chunks(LONG_LIST) {
                let same = old.next().filter(|(piece, _)| matches!(piece, Value::List(piece) if piece == values));
                let piece = same.unwrap_or_else(|| {
                    let piece = Value::List(values.to_vec());
                    let text = piece.to_string().into();
                    (piece, text)
                });
                texts.push(&piece.1);
                self.panels.pieces.push(piece);
            }
            dom::find(&format!("output[name={name}]")).map(|output| set_data_value(&output, &texts.join(",")));
        }
    }

    /// Brings what is within `selector` up to date.
    pub fn replace(&self, selector: &str, html: &str) {
        let Some(parent) = self.find(selector) else { return };
        let typing = self.find(".entry input:focus").map(|entry| (entry.get_attribute("data-value"), entry));
        morph(&parent, html);
        // Once touched, a control no longer follows its attributes. Half-typed text is left alone.
        for control in dom::find_all_in(&parent, ":is(select, input)[data-value]") {
            let state = (control.get_attribute("data-value"), control);
            if typing.as_ref() != Some(&state) {
                dom::set_value(&state.1, &state.0.unwrap_or_default());
            }
        }
    }
}

/// Scripts read the results and charts are found by their rank, so only tables and their notes may lag.
fn can_wait(panel: &Panel) -> bool {
    let rows = |table: &Table| table.part.as_ref().map_or(table.rows.len(), |part| part.total.min(part.most));
    let is_long = |block: &Block| matches!(block, Block::Table(table) if rows(table) > LONG_TABLE);
    let is_unseen = |table: Element| {
        let bounds = table.get_bounding_client_rect();
        bounds.bottom() <= 0.0 || bounds.top() >= dom::root().client_height().into()
    };
    panel.blocks.iter().any(is_long)
        && panel.blocks.iter().all(|block| matches!(block, Block::Table(_) | Block::Note(_)))
        && dom::find(&format!("#working .panel-{} table", panel.id)).is_some_and(is_unseen)
}

/// The text stays on JavaScript's side, which web-sys's own call does not allow.
fn set_data_value(output: &Element, text: &JsValue) -> Option<JsValue> {
    let set: Function = Reflect::get(output, &"setAttribute".into()).ok()?.unchecked_into();
    set.call2(output, &"data-value".into(), text).ok()
}
