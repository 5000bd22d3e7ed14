//! What surrounds every page: its head, the bar and the menu.

use maud::{DOCTYPE, Markup, html};

use super::release::FOLDER;
use super::{appendices, dialogs, parts, search};
use crate::language::{Language, Locale, say};

const BOOK: &str = "Échéancier";

/// Only the site's own files. Formulas and diagrams need style attributes, and files are read and drawn through blobs.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src-attr 'unsafe-inline'; \
    img-src 'self' blob:; connect-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

const EYE: &str = "M1 8q7-9 14 0q-7 9-14 0M8 6a2 2 0 1 0 0 4a2 2 0 1 0 0-4";
const CROSSED_EYE: &str = "M1 8q7-9 14 0q-7 9-14 0M3 14 13 2";

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Home,
    Lesson,
    Lab,
    /// Text alone, with no engine.
    Appendix,
}

impl Role {
    /// The way from the page to its language's folder.
    fn up(self) -> &'static str {
        if self == Self::Lesson { "../" } else { "" }
    }

    /// The modules that `page.js` will ask for.
    fn scripts(self) -> &'static [&'static str] {
        match self {
            Self::Lesson => &["engine", "figures", "zoom"],
            _ => &[
                "cells",
                "drafts",
                "engine",
                "export",
                "files",
                "format",
                "handing",
                "indenting",
                "pasting",
                "pictures",
                "share",
                "zoom",
            ],
        }
    }
}

pub fn frame(id: &str, role: Role, locale: &Locale, content: Markup) -> Markup {
    let has_engine = role != Role::Appendix;
    let [title, summary] = ["title", "summary"]
        .map(|name| say!(locale, &if has_engine { name.to_owned() } else { format!("{id}-{name}") }));
    let file = |name: &str| format!("{}../{FOLDER}/{name}", role.up());
    html! {
        (DOCTYPE)
        html lang=(locale.language.code()) data-chapter=(id) data-state=(if has_engine { "busy" } else { "ready" }) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title {
                    @match role {
                        Role::Home => { (BOOK) " · " (title) },
                        Role::Lab => { (title) " · " (say!(locale, "face-lab")) " · " (BOOK) },
                        _ => { (title) " · " (BOOK) },
                    }
                }
                meta name="description" content=(summary);
                link rel="icon" href={ (role.up()) "../icon.svg" };
                // A lab's engine loads ahead of the style sheets, which would hold it up. A lesson's text comes first.
                @if role == Role::Lab { script type="module" async src=(file("engine.js")) {} }
                @if has_engine {
                    @for name in role.scripts() { link rel="modulepreload" href=(file(&format!("{name}.js"))); }
                }
                script defer src=(file("popups.js")) {}
                @if has_engine {
                    script defer src=(file("startup.js")) {}
                    script type="module" src=(file("page.js")) {}
                }
                link rel="stylesheet" href=(file("book.css"));
                @if has_engine { link rel="stylesheet" href=(file(&format!("{id}.css"))); }
                link rel="stylesheet" href=(file("print.css"));
                script src=(file("theme.js")) {}
            }
            body {
                (bar(id, role, &title, locale))
                main { (content) }
                footer { (say!(locale, "footer")) " " (offline(locale)) }
                @if role == Role::Lab { (dialogs::dialogs(locale)) }
                div #paper hidden {}
            }
        }
    }
}

/// A script shows it once the whole book is kept.
fn offline(locale: &Locale) -> Markup {
    html! { span.offline hidden { (say!(locale, "offline-ready")) } }
}

fn bar(id: &str, role: Role, title: &str, locale: &Locale) -> Markup {
    let other = if locale.language == Language::English { Language::French } else { Language::English };
    let (up, folder) = (role.up(), if role == Role::Lesson { "lessons/" } else { "" });
    let translation = format!("{up}../{}/{folder}{id}.html", other.code());
    let icon = |path: &str| html! { svg viewBox="0 0 16 16" aria-hidden="true" { path d=(path) {} } };
    let share = html! {
        button.share type="button" data-command="share" {
            (icon("M8 10V2M5 5l3-3 3 3M3 9v5h10V9")) span { (say!(locale, "share")) }
        }
    };
    let hide = html! {
        @for (change, id, path) in [("hide=on", "answers-hide", EYE), ("hide=", "answers-show", CROSSED_EYE)] {
            button.(id) type="button" data-set=(change) aria-label=(say!(locale, id)) title=(say!(locale, id)) { (icon(path)) }
        }
    };
    let own_page = format!("{id}.html");
    html! {
        header.bar {
            a.brand href={ (up) "index.html" } { img src={ (up) "../icon.svg" } alt=""; span { (BOOK) } }
            @if matches!(role, Role::Lab | Role::Appendix) { h1 { (title) } }
            @if matches!(role, Role::Lab | Role::Lesson) {
                nav.faces aria-label=(say!(locale, "faces")) {
                    a href={ (up) "lessons/" (id) ".html" } aria-current=[(role == Role::Lesson).then_some("page")] { (say!(locale, "face-lesson")) }
                    a href={ (up) (id) ".html" } data-page=[(role == Role::Lab).then_some(&own_page)]
                        aria-current=[(role == Role::Lab).then_some("page")] { (say!(locale, "face-lab")) }
                }
            }
            div.tools {
                button type="button" aria-controls="menu" aria-haspopup="true" { (icon("M2 4h12M2 8h12M2 12h12")) span { (say!(locale, "chapters")) } }
                @if role == Role::Lab {
                    (share)
                    (hide)
                    button.lecture type="button" data-set="lecture=on" { (icon("M2 3h12v8H2zM5 14l3-3 3 3")) span { (say!(locale, "lecture")) } }
                }
                a href=(translation) data-page=(translation) hreflang=(other.code()) lang=(other.code())
                    aria-label=(say!(locale, "other-language")) { (other.code().to_uppercase()) }
                button #theme type="button" aria-label=(say!(locale, "theme")) title=(say!(locale, "theme")) {
                    (icon("M13.5 9.5A6 6 0 1 1 6.5 2.5a4.8 4.8 0 0 0 7 7z"))
                }
            }
            (menu(id, role, locale))
        }
        @if role == Role::Lab {
            div.corner { (hide) (share) }
            a.leave-frame href=(own_page) data-page=(own_page) target="_blank" { (BOOK) " · " (say!(locale, "embed-open")) }
            button.leave-lecture type="button" data-set="lecture=" aria-label=(say!(locale, "lecture-leave")) title=(say!(locale, "lecture-leave")) {
                (icon("m4 4 8 8M12 4l-8 8"))
            }
        }
    }
}

fn menu(id: &str, role: Role, locale: &Locale) -> Markup {
    let current = |listed: &str, listed_role| (listed == id && listed_role == role).then_some("page");
    html! {
        nav #menu .popup hidden aria-label=(say!(locale, "chapters")) {
            a href={ (role.up()) (search::ID) ".html" } aria-current=[current(search::ID, Role::Appendix)] { (say!(locale, "search-label")) "…" }
            @for part in parts() {
                h2 { (say!(locale, &format!("part-{}", part[0].part))) }
                @for listed in part {
                    @let (title, lab) = (say!(listed.locale(locale.language), "title"), say!(locale, "face-lab"));
                    div {
                        a href={ (role.up()) "lessons/" (listed.id) ".html" } aria-current=[current(listed.id, Role::Lesson)] { (title) }
                        a href={ (role.up()) (listed.id) ".html" } aria-current=[current(listed.id, Role::Lab)]
                            aria-label=(say!(locale, "labelled", label = &lab, text = &title)) { (lab) }
                    }
                }
            }
            h2 { (say!(locale, "appendices")) }
            @for listed in appendices().filter(|&listed| listed != search::ID) {
                a href={ (role.up()) (listed) ".html" } aria-current=[current(listed, Role::Appendix)] {
                    (say!(locale, &format!("{listed}-title")))
                }
            }
            (offline(locale))
        }
    }
}
