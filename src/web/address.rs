//! Keeps the address and the browser's history in step with the lab.

use wasm_bindgen::JsValue;

use super::dom;
use super::shell::{self, Shell};
use crate::view::Settings;

/// Browsers refuse more than about ten changes of address a second, and a drag makes sixty.
const PACE: f64 = 150.0;

/// So many changes may come at once, so that clicks and keys never wait.
const BURST: f64 = 25.0;

#[derive(Default)]
pub struct Address {
    /// What made the history's last entry.
    series: Option<String>,
    /// When the changes made so far would have been done at the steady pace.
    booked_until: f64,
    waiting: bool,
}

impl Address {
    /// The next change gets an entry of its own.
    pub fn end_series(&mut self) {
        self.series = None;
    }
}

/// Settings too long for the address are kept whole in its entry of the history, which outlasts a reload.
pub fn read() -> Settings {
    let whole = dom::window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    Settings::parse(&whole.unwrap_or_else(|| dom::window().location().hash().unwrap_or_default()))
}

/// The links to this lab in the other language, and outside its frame.
pub fn update_links(settings: &Settings) {
    let mut settings = settings.abridged();
    settings.retain(|key| key != "embed");
    for link in dom::find_all("a[data-page]") {
        let page = link.get_attribute("data-page").unwrap_or_default();
        dom::set(&link, "href", Some(format!("{page}#{settings}").trim_end_matches('#')));
    }
}

fn write(settings: &Settings, new_entry: bool) {
    let url = format!("#{}", settings.abridged());
    let whole = if settings.fits_a_link() { JsValue::NULL } else { settings.to_string().into() };
    // If the browser refuses, the address stays as it was and the lab works on.
    let _ = dom::window().history().and_then(|history| match new_entry {
        true => history.push_state_with_url(&whole, "", Some(&url)),
        false => history.replace_state_with_url(&whole, "", Some(&url)),
    });
}

impl Shell {
    pub fn write_address(&mut self, series: Option<&str>) {
        let Some(address) = &mut self.address else {
            return;
        };
        if read() == *self.lab.address() {
            return;
        }
        if self.lab.has_draft && self.lab.address().fits_a_link() {
            dom::announce("draft", &self.lab.short_link().to_string().into());
        }
        let new_entry = series.is_none() || address.series.as_deref() != series;
        address.series = series.map(str::to_owned);
        let now = dom::now();
        if new_entry || address.booked_until < now + BURST * PACE {
            address.booked_until = address.booked_until.max(now) + PACE;
            write(self.lab.address(), new_entry);
        } else if !std::mem::replace(&mut address.waiting, true) {
            dom::after(PACE, || shell::with(Self::write_waiting_address));
        }
    }

    fn write_waiting_address(&mut self) {
        let Some(address) = &mut self.address else {
            return;
        };
        address.waiting = false;
        address.booked_until += PACE;
        write(self.lab.address(), false);
    }

    /// The reader went back, forward or along a link.
    pub fn follow_address(&mut self) {
        let Some(address) = &mut self.address else {
            return;
        };
        address.end_series();
        self.play(false);
        self.lab.follow(read());
        self.refresh();
    }
}
