//! What leaves the page: tables, figures, a chapter's files, its pages for the printer and its link.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::morph::morph;
use super::shell::{self, Shell};
use super::{dom, snapshot};
use crate::view::block::Block;
use crate::view::export::{PRINT, latex, markdown, spreadsheet};
use crate::view::html;

/// Rows of each series in a table on the screen.
const MOST_LISTED: usize = 200;

pub fn listen() {
    dom::on("beforeprint", |_| shell::with(Shell::lay_paper));
    dom::on("afterprint", |_| dom::say_in(dom::find("#paper"), None));
}

/// The table that this element shows, as a file or for the clipboard.
#[wasm_bindgen]
pub fn table_as(element: &Element, format: &str, is_file: bool, decimal_comma: bool) -> Option<String> {
    let mut text = None;
    shell::with(|shell| {
        let tables =
            shell.page.blocks().filter_map(|block| if let Block::Table(table) = block { Some(table) } else { None });
        let found = dom::find_all(".lab .table").into_iter().zip(tables).find(|(other, _)| other == element);
        text = found.map(|(_, table)| match (format, is_file) {
            ("csv", true) => spreadsheet::file(table, *shell.lab.locale, decimal_comma),
            ("csv", false) => spreadsheet::clipping(table, *shell.lab.locale, decimal_comma),
            ("tex", true) => latex::file(table),
            ("tex", false) => latex::clipping(table),
            _ => markdown::table(table),
        });
    });
    text
}

/// The values that the chart on this canvas plots, as a table in HTML or a CSV file.
#[wasm_bindgen]
pub fn values_as(canvas: &Element, format: &str, decimal_comma: bool) -> Option<String> {
    let mut text = None;
    shell::with(|shell| {
        let locale = &shell.lab.locale;
        text = shell.chart_on(canvas).map(|chart| match format {
            "csv" => spreadsheet::file(&chart.values(usize::MAX, locale), **locale, decimal_comma),
            _ => html::table(&chart.values(MOST_LISTED, locale)).into_string(),
        });
    });
    text
}

/// The chart or the cube on this canvas, as SVG.
#[wasm_bindgen]
pub fn plot_as_svg(canvas: &Element) -> Option<String> {
    let mut svg = None;
    shell::with(|shell| {
        let chart = shell.chart_on(canvas);
        let cube = shell.cubes_seen().find(|(other, ..)| other == canvas);
        svg = match (chart, cube) {
            (Some(chart), _) => snapshot::of_chart(chart, canvas, *shell.lab.locale),
            (_, cube) => cube.and_then(|(_, cube, camera)| snapshot::of_cube(cube, camera, canvas)),
        };
    });
    svg
}

impl Shell {
    pub fn download(&mut self, format: &str) {
        if let Some(file) = self.lab.export(format) {
            dom::announce("download", &js_sys::Array::of2(&file.name.into(), &file.text.into()));
        }
    }

    /// A chapter that has pages of its own for the printer prints them in place of the screen.
    fn lay_paper(&mut self) {
        if let Some((paper, file)) = dom::find("#paper").zip(self.lab.export(PRINT)) {
            paper.set_inner_html(&file.text);
            dom::toggle(&paper, "hidden", false);
        }
    }

    pub fn share(&self) {
        let (lab, page) = (&self.lab, dom::page_address());
        let content = html::share(&page, &lab.spelt_out_link(), &lab.short_link(), &lab.locale);
        dom::find("#share .ways").inspect(|ways| morph(ways, &content.into_string()));
    }
}
