//! The static pages, written at build time from the registry, the lessons and the style sheets.

mod dialogs;
mod form;
mod lesson;
mod page;
mod release;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::labs::{CHAPTERS, HOME};
use crate::view::Language;

/// In the order of the cascade. Each chapter's own sheet follows, then the printer's.
const STYLE_SHEETS: [&str; 8] = ["theme", "chrome", "form", "blocks", "stage", "editor", "lesson", "dialogs"];

/// Completes the site in `folder`, where Trunk has put the engine.
pub fn write(folder: &Path) -> io::Result<()> {
    let mut pages = Vec::new();
    for language in Language::ALL {
        let path = |chapter: &str| format!("{}/{chapter}.html", language.code());
        pages.push((path(HOME.id), page::home(language)?.into_string()));
        for chapter in CHAPTERS {
            pages.push((path(chapter.id), page::chapter(chapter, language)?.into_string()));
        }
    }
    let chapters = CHAPTERS.iter().chain([&HOME]).map(|chapter| format!("chapters/{}", chapter.id));
    let sheets = STYLE_SHEETS.map(str::to_owned).into_iter().chain(chapters).chain(["print".to_owned()]);
    release::write(folder, pages, sheets.map(|name| source(&format!("styles/{name}.css"))).collect::<io::Result<_>>()?)
}

/// A file of `www/`.
fn source(name: &str) -> io::Result<String> {
    let path: PathBuf = [env!("CARGO_MANIFEST_DIR"), "www", name].iter().collect();
    fs::read_to_string(&path).map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}
