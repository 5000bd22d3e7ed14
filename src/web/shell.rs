//! The page's state, and the one path from a change of settings to the screen.

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::JsValue;

use super::address::Address;
use super::figures::Figures;
use super::panels::Panels;
use super::player::Player;
use super::pool::Pool;
use super::{address, dom, form};
use crate::experiment::Progress;
use crate::labs::{Chapter, DISPLAY_KEYS, Lab};
use crate::view::block::Page;
use crate::view::{Language, Settings};

pub struct Shell {
    pub lab: Lab,
    /// The last good page. It stays on screen while the settings are in error.
    pub page: Page,
    pub panels: Panels,
    pub figures: Figures,
    pub player: Player,
    pub pool: Pool,
    /// The home page keeps none.
    pub address: Option<Address>,
}

thread_local! {
    static SHELL: RefCell<Option<Shell>> = const { RefCell::new(None) };
    static FAIL: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// Events fired by the shell's own changes to the DOM find it busy, and are ignored.
pub fn with(task: impl FnOnce(&mut Shell)) {
    SHELL.with(|shell| {
        if let Ok(Some(shell)) = shell.try_borrow_mut().as_deref_mut() {
            task(shell);
        }
    });
}

pub fn on_panic(report: Function) {
    FAIL.set(Some(report));
    std::panic::set_hook(Box::new(|panic| fail(&panic.to_string())));
}

/// Tells the reader that the lab has stopped working.
pub fn fail(cause: &str) {
    FAIL.with_borrow(|report| report.as_ref().map(|report| report.call1(&JsValue::NULL, &cause.into())));
}

pub fn open(chapter: &'static Chapter, language: Language, spawn: Function) {
    let is_home = chapter.is_home();
    let mut lab = Lab::new(chapter, language, if is_home { Settings::default() } else { address::read() });
    lab.set_site(dom::page_address().trim_end_matches(|character| character != '/').to_owned());
    SHELL.set(Some(Shell {
        lab,
        page: Page::default(),
        panels: Panels::default(),
        figures: Figures::new(),
        player: Player::new(is_home),
        pool: Pool::new(spawn),
        address: (!is_home).then(Address::default),
    }));
    with(|shell| {
        shell.refresh();
        shell.play(is_home && !dom::prefers_reduced_motion());
    });
}

impl Shell {
    /// Makes a control's change. Changes in the same `series` share one entry of the history.
    pub fn change(&mut self, change: &Settings, series: Option<&str>) {
        self.lab.apply(change);
        self.changed(series);
    }

    pub fn changed(&mut self, series: Option<&str>) {
        self.write_address(series);
        self.refresh();
    }

    /// The next change gets an entry of its own.
    pub fn end_series(&mut self) {
        self.address.iter_mut().for_each(Address::end_series);
        self.lab.end_series();
    }

    pub fn refresh(&mut self) {
        let shown = self.lab.show();
        self.dispatch();
        let progress = self.lab.runs().progress();
        for key in DISPLAY_KEYS {
            let is_on = self.lab.address().get(key).is_some_and(|value| &**value == "on");
            dom::toggle(&dom::root(), &format!("data-{key}"), is_on);
        }
        address::update_links(self.lab.address());
        form::update(&mut self.lab, shown.as_ref());
        form::show_progress(progress, &self.lab.locale);

        let state = match (&shown, progress) {
            (Err(_), _) => "error",
            _ if self.pool.is_broken() => "error",
            (_, Progress::Running(_)) => "busy",
            _ => "ready",
        };
        match shown {
            // The first outcomes are a moment away: an empty chart in between would flicker.
            Ok(_) if progress == Progress::Running(0.0) && !self.page.stage.is_empty() => {}
            Ok(page) => self.draw(page),
            Err(_) => {
                self.lab.take_backdrop().into_iter().for_each(|page| self.draw(page));
                self.play(false);
            }
        }
        dom::set(&dom::root(), "data-state", Some(state));
    }

    fn draw(&mut self, page: Page) {
        self.page = page;
        self.draw_panels(true);
        self.aim_camera();
        self.paint();
    }
}
