//! The static pages, written at build time from the registry, the lessons and the style sheets.

mod form;
mod lesson;
mod page;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::labs::{CHAPTERS, HOME};
use crate::view::Language;

/// In the order of the cascade. Each chapter's own sheet follows.
const STYLE_SHEETS: [&str; 7] = ["theme", "chrome", "form", "blocks", "stage", "editor", "lesson"];

/// Writes every page, in every language, and the style sheet under `folder`.
pub fn write(folder: &Path) -> io::Result<()> {
    for language in Language::ALL {
        let pages = folder.join(language.code());
        fs::create_dir_all(&pages)?;
        fs::write(pages.join("index.html"), page::home(language)?.into_string())?;
        for chapter in CHAPTERS {
            fs::write(pages.join(format!("{}.html", chapter.id)), page::chapter(chapter, language)?.into_string())?;
        }
    }
    let chapters = CHAPTERS.iter().chain([&HOME]).map(|chapter| format!("chapters/{}", chapter.id));
    let sheets =
        STYLE_SHEETS.map(str::to_owned).into_iter().chain(chapters).map(|name| source(&format!("styles/{name}.css")));
    fs::write(folder.join("book.css"), sheets.collect::<io::Result<String>>()?)
}

/// A file of `www/`.
fn source(name: &str) -> io::Result<String> {
    let path: PathBuf = [env!("CARGO_MANIFEST_DIR"), "www", name].iter().collect();
    fs::read_to_string(&path).map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}
