//! The home page and a chapter's page.

use std::io;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::release::FOLDER;
use super::{dialogs, form, lesson, source};
use crate::labs::{CHAPTERS, Chapter, HOME};
use crate::view::{Language, Locale, say};

const BOOK: &str = "Échéancier";

pub fn home(language: Language) -> io::Result<Markup> {
    let locale = HOME.locale(language);
    let emblems = CHAPTERS
        .iter()
        .map(|chapter| source(&format!("emblems/{}.svg", chapter.id)))
        .collect::<io::Result<Vec<_>>>()?;
    let content = html! {
        header.opening {
            h1 { (say!(locale, "title")) }
            p { (say!(locale, "summary")) }
            a.button.primary href={ (CHAPTERS[0].id) ".html" } { (say!(locale, "home-begin")) }
        }
        (lab(html! {}, &locale))
        div.contents {
            @for part in parts() {
                section {
                    h2 { (say!(locale, &format!("part-{}", part[0].part))) }
                    ul {
                        @for chapter in part {
                            @let own = chapter.locale(language);
                            li { a href={ (chapter.id) ".html" } {
                                (PreEscaped(&emblems[index_of(chapter)]))
                                h3 { (say!(own, "title")) }
                                p { (say!(own, "summary")) }
                            } }
                        }
                    }
                }
            }
        }
    };
    Ok(page(HOME, &locale, content))
}

pub fn chapter(chapter: &Chapter, language: Language) -> io::Result<Markup> {
    let locale = chapter.locale(language);
    let text = source(&format!("lessons/{}/{}.md", language.code(), chapter.id))?;
    let index = index_of(chapter);
    let neighbours =
        [("prev", index.checked_sub(1).map(|index| CHAPTERS[index])), ("next", CHAPTERS.get(index + 1).copied())];
    let content = html! {
        (lab(form::form(chapter, &locale), &locale))
        article.lesson { (lesson::render(&text, &locale)) }
        nav.neighbours aria-label=(say!(locale, "neighbours")) {
            @for (relation, neighbour) in neighbours {
                @if let Some(neighbour) = neighbour {
                    a rel=(relation) href={ (neighbour.id) ".html" } {
                        small { (say!(locale, &format!("chapter-{relation}"))) }
                        (say!(neighbour.locale(language), "title"))
                    }
                }
            }
        }
    };
    Ok(page(chapter, &locale, content))
}

fn index_of(chapter: &Chapter) -> usize {
    CHAPTERS.iter().take_while(|other| other.id != chapter.id).count()
}

fn parts() -> impl Iterator<Item = &'static [&'static Chapter]> {
    CHAPTERS.chunk_by(|a, b| a.part == b.part)
}

fn lab(form: Markup, locale: &Locale) -> Markup {
    html! {
        div.lab {
            (form)
            p #problem .problem hidden {}
            p #failure .problem hidden { (say!(locale, "failure")) }
            noscript { p.problem { (say!(locale, "no-script")) } }
            div #stage { p.loading { (say!(locale, "loading")) } }
            div #progress hidden { progress aria-label=(say!(locale, "run-progress")) {} span {} button type="button" {} }
            div #working {}
            div #readout hidden {}
        }
    }
}

fn page(chapter: &Chapter, locale: &Locale, content: Markup) -> Markup {
    let is_home = chapter.id == HOME.id;
    let file = |name: &str| format!("../{FOLDER}/{name}");
    html! {
        (DOCTYPE)
        html lang=(locale.code()) data-chapter=(chapter.id) data-state="busy" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { @if is_home { (BOOK) " · " (say!(locale, "title")) } @else { (say!(locale, "title")) " · " (BOOK) } }
                meta name="description" content=(say!(locale, "summary"));
                link rel="icon" href="../icon.svg";
                link rel="stylesheet" href=(file("book.css"));
                link rel="preload" href=(file("book_bg.wasm")) as="fetch" crossorigin;
                link rel="modulepreload" href=(file("book.js"));
                script src=(file("theme.js")) {}
                script type="module" src=(file("page.js")) {}
            }
            body {
                (bar(chapter, locale))
                main { (content) }
                footer { (say!(locale, "footer")) }
                @if !is_home { (dialogs::dialogs(locale)) }
                div #paper hidden {}
            }
        }
    }
}

fn bar(chapter: &Chapter, locale: &Locale) -> Markup {
    let is_home = chapter.id == HOME.id;
    let other = if **locale == Language::English { Language::French } else { Language::English };
    let translation = format!("../{}/{}.html", other.code(), chapter.id);
    let icon = |path: &str| html! { svg viewBox="0 0 16 16" aria-hidden="true" { path d=(path) {} } };
    let share = html! {
        button.share type="button" data-command="share" {
            (icon("M8 10V2M5 5l3-3 3 3M3 9v5h10V9")) span { (say!(locale, "share")) }
        }
    };
    let own_page = format!("{}.html", chapter.id);
    html! {
        header.bar {
            a.brand href="index.html" { img src="../icon.svg" alt=""; span { (BOOK) } }
            @if !is_home { h1 { (say!(locale, "title")) } }
            div.tools {
                button type="button" popovertarget="menu" { (icon("M2 4h12M2 8h12M2 12h12")) span { (say!(locale, "chapters")) } }
                @if !is_home {
                    (share)
                    button.lecture type="button" data-set="lecture=on" { (icon("M2 3h12v8H2zM5 14l3-3 3 3")) span { (say!(locale, "lecture")) } }
                }
                a href=(translation) data-page=(translation) hreflang=(other.code()) lang=(other.code())
                    aria-label=(say!(locale, "other-language")) { (other.code().to_uppercase()) }
                button #theme type="button" aria-label=(say!(locale, "theme")) title=(say!(locale, "theme")) {
                    (icon("M13.5 9.5A6 6 0 1 1 6.5 2.5a4.8 4.8 0 0 0 7 7z"))
                }
            }
            nav #menu popover aria-label=(say!(locale, "chapters")) {
                @for part in parts() {
                    h2 { (say!(locale, &format!("part-{}", part[0].part))) }
                    @for listed in part {
                        a href={ (listed.id) ".html" } aria-current=[(listed.id == chapter.id).then_some("page")] {
                            (say!(listed.locale(**locale), "title"))
                        }
                    }
                }
            }
        }
        @if !is_home {
            (share)
            a.leave-frame href=(own_page) data-page=(own_page) target="_blank" { (BOOK) " · " (say!(locale, "embed-open")) }
            button.leave-lecture type="button" data-set="lecture=" aria-label=(say!(locale, "lecture-leave")) title=(say!(locale, "lecture-leave")) {
                (icon("m4 4 8 8M12 4l-8 8"))
            }
        }
    }
}
