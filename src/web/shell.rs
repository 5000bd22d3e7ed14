//! A lab on screen, and the one path from a change of its settings to the screen.
//!
//! A lab's page has one shell. A lesson has one for each figure that has started.

use std::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, Event};

use super::address::Address;
use super::canvases::Canvases;
use super::panels::Panels;
use super::player::Player;
use super::pool::Pool;
use super::{address, dom, form, listings, problems};
use crate::experiments::jobs::Progress;
use crate::lab::figure::Figure;
use crate::lab::{Chapter, DISPLAY_KEYS, Lab};
use crate::language::{Locale, say};
use crate::page::block::Page;
use crate::settings::{Problem, Settings};

/// First outcomes mostly come within so many milliseconds, and an empty chart in between would flicker.
const FIRST_OUTCOME: f64 = 250.0;

pub struct Shell {
    pub id: ShellId,
    /// The element that holds all that it shows: the page, or a lesson's figure.
    pub root: Element,
    /// What it shows of its lab, if it is in a lesson.
    pub figure: Option<Figure>,
    pub lab: Lab,
    /// The last good page. It stays on screen while the settings are in error.
    pub page: Page,
    /// The settings of that page, once there is one.
    pub drawn_for: Option<Settings>,
    /// Until this time, a run with no outcome yet leaves the last page on screen.
    keeps_page_until: f64,
    pub panels: Panels,
    pub canvases: Canvases,
    pub player: Player,
    pub pool: Pool,
    /// The home page and a lesson keep none.
    pub address: Option<Address>,
}

/// Lets a timer or a worker come back to its shell.
#[derive(Clone, Copy)]
pub struct ShellId(usize);

thread_local! {
    static SHELLS: RefCell<Vec<Shell>> = const { RefCell::new(Vec::new()) };
    static FAIL: RefCell<Option<Function>> = const { RefCell::new(None) };
}

/// Events fired by a shell's own changes to the DOM find the shells busy, and are ignored.
fn with_all(task: impl FnOnce(&mut [Shell])) {
    SHELLS.with(|shells| shells.try_borrow_mut().map(|mut shells| task(&mut shells)).unwrap_or_default());
}

impl ShellId {
    pub fn with(self, task: impl FnOnce(&mut Shell)) {
        with_all(|shells| shells.get_mut(self.0).map(task).unwrap_or_default());
    }

    pub fn after(self, milliseconds: f64, task: impl FnOnce(&mut Shell) + 'static) {
        dom::after(milliseconds, move || self.with(task));
    }
}

/// Runs the `task` on the shell of a lab's page.
pub fn with(task: impl FnOnce(&mut Shell)) {
    ShellId(0).with(task);
}

pub fn each(task: fn(&mut Shell)) {
    with_all(|shells| shells.iter_mut().for_each(task));
}

/// Gives every event of this `name` to the shell in which it happens.
pub fn on<E: JsCast + 'static>(name: &str, handle: impl Fn(&mut Shell, &E) + 'static) {
    dom::on(name, move |event: Event| {
        let figure = dom::target(&event, "figure.live");
        let is_there = |shell: &&mut Shell| shell.figure.is_none() || Some(&shell.root) == figure.as_ref();
        with_all(|shells| shells.iter_mut().filter(is_there).for_each(|shell| handle(shell, event.unchecked_ref())));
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

pub fn open(chapter: &'static Chapter, locale: Locale, spawn: Function) {
    let is_home = chapter.is_home();
    let (address, unwritten) = if is_home { Default::default() } else { address::read() };
    let mut lab = Lab::with_locale(chapter, locale, address);
    unwritten.iter().for_each(|(key, text)| lab.retype(key, text));
    let address = (!is_home).then(|| Address::of(&lab));
    for (key, text) in form::typed_early().iter() {
        if key == "example" { lab.apply(&Settings::of(key, text)) } else { lab.retype(key, text) }
    }
    lab.set_site(dom::page_address().trim_end_matches(|character| character != '/').to_owned());
    add(lab, dom::root(), None, address, spawn).with(|shell| {
        shell.player = Player::new(is_home);
        shell.changed(None);
        shell.play(is_home && !dom::prefers_reduced_motion());
    });
}

/// Adds a shell to the page, with nothing shown yet.
pub fn add(lab: Lab, root: Element, figure: Option<Figure>, address: Option<Address>, spawn: Function) -> ShellId {
    let id = ShellId(SHELLS.with_borrow(Vec::len));
    let shell = Shell {
        id,
        canvases: Canvases::new(id, dom::find_in(&root, "#stage, .panels")),
        root,
        figure,
        lab,
        page: Page::default(),
        drawn_for: None,
        keeps_page_until: 0.0,
        panels: Panels::default(),
        player: Player::new(false),
        pool: Pool::new(id, spawn),
        address,
    };
    SHELLS.with_borrow_mut(|shells| shells.push(shell));
    id
}

impl Shell {
    pub fn find(&self, selector: &str) -> Option<Element> {
        dom::find_in(&self.root, selector)
    }

    pub fn find_all(&self, selector: &str) -> Vec<Element> {
        dom::find_all_in(&self.root, selector)
    }

    /// Makes a control's change. Changes in the same `series` share one entry of the history.
    pub fn change(&mut self, change: &Settings, series: Option<&str>) {
        self.lab.apply(change);
        self.changed(series);
    }

    pub fn changed(&mut self, series: Option<&str>) {
        self.write_address(series);
        self.keeps_page_until = dom::now() + FIRST_OUTCOME;
        self.refresh();
    }

    /// The next change gets an entry of its own.
    pub fn end_series(&mut self) {
        self.address.iter_mut().for_each(Address::end_series);
        self.lab.end_series();
    }

    pub fn refresh(&mut self) {
        let shown = self.show_lab();
        self.dispatch();
        let progress = self.lab.runs().progress();
        let problems = shown.as_ref().map_or_else(|refusal| vec![refusal.clone()], |page| page.warnings.clone());
        let is_refused = shown.is_err();
        let is_outdated = is_refused && !self.lab.backdrop.as_ref().is_some_and(|page| page.shows_its_refusal);
        if self.figure.is_none() {
            self.update_frame(&problems, progress, is_refused);
        }

        let wait = self.keeps_page_until - dom::now();
        match shown {
            Ok(_) if self.lab.runs().awaits_first_outcome() && self.drawn_for.is_some() && wait > 0.0 => {
                self.id.after(wait + 1.0, Self::replace_outdated_page);
            }
            Ok(page) => self.draw(page),
            Err(_) => {
                self.lab.backdrop.take().into_iter().for_each(|page| self.draw(page));
                self.play(false);
            }
        }
        if self.figure.is_some() {
            self.update_caption(problems.first().filter(|_| is_outdated));
        } else {
            self.show_problems(&problems, is_refused);
        }
        self.show_caveat(progress, is_outdated);
        listings::follow_current_line(&self.root);
        let state = match progress {
            _ if is_refused || self.pool.is_broken() => "error",
            Progress::Running(_) => "busy",
            _ => "ready",
        };
        dom::set(&self.root, "data-state", Some(state));
    }

    /// What a lab's page has round its panels.
    fn update_frame(&mut self, problems: &[Problem], progress: Progress, is_refused: bool) {
        for key in DISPLAY_KEYS {
            let is_on = self.lab.address().get(key).is_some_and(|value| &**value == "on");
            dom::toggle(&self.root, &format!("data-{key}"), is_on);
        }
        address::update_links(self.lab.address());
        form::update(&mut self.lab, problems, is_refused);
        form::show_progress(progress, &self.lab.locale);
        problems::clear_stage();
    }

    fn replace_outdated_page(&mut self) {
        if self.lab.runs().awaits_first_outcome() && dom::now() >= self.keeps_page_until {
            self.refresh();
        }
    }

    /// Marks results that are not final, or not those of the settings. Printing and exports repeat the `data-caveat`.
    fn show_caveat(&self, progress: Progress, is_outdated: bool) {
        let locale = &self.lab.locale;
        let caveat = match progress {
            _ if is_outdated => self.drawn_for.as_ref().map(|_| ("outdated", say!(locale, "results-outdated"))),
            Progress::Running(share) => {
                Some(("running", say!(locale, "run-unfinished", share = form::share_done(share, locale))))
            }
            Progress::Stopped(share) => {
                Some(("stopped", say!(locale, "run-stopped", share = form::share_done(share, locale))))
            }
            Progress::Done => None,
        };
        dom::set(&self.root, "data-results", caveat.as_ref().map(|caveat| caveat.0));
        self.find(".lab").inspect(|lab| dom::set(lab, "data-caveat", caveat.as_ref().map(|caveat| &*caveat.1)));
    }

    fn draw(&mut self, page: Page) {
        self.drawn_for = Some(self.lab.settings());
        match &self.figure {
            Some(figure) => self.draw_excerpt(figure.excerpt(page, &self.lab)),
            None => self.draw_panels(page),
        }
        self.aim_camera();
        self.paint();
    }
}
