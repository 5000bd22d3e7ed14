//! Puts a release's files in a folder named after their contents, so that no cache can mix two releases.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

use super::source;

/// Stands for the folder's name in the pages, until it is known.
pub const FOLDER: &str = "RELEASE_FOLDER";

/// What Trunk has built.
const ENGINE: [&str; 2] = ["book.js", "book_bg.wasm"];

/// What Trunk has copied. These belong to no release in particular.
const PERMANENT: [&str; 3] = ["index.html", "icon.svg", "welcome.js"];

const SCRIPTS: [&str; 11] =
    ["cells", "drafts", "echeancier", "export", "files", "handing", "page", "pictures", "share", "theme", "worker"];

/// Writes the `pages`, as (path, text), then the files that they name and the worker that keeps them all offline.
pub fn write(site: &Path, mut pages: Vec<(String, String)>, style_sheet: String) -> io::Result<()> {
    let mut files = vec![("book.css".to_owned(), style_sheet.into_bytes())];
    for name in SCRIPTS {
        files.push((format!("{name}.js"), source(&format!("scripts/{name}.js"))?.into_bytes()));
    }
    for name in ENGINE {
        files.push((name.to_owned(), fs::read(site.join(name))?));
        fs::remove_file(site.join(name))?;
    }
    pages.push(("echeancier.js".to_owned(), format!("export * from \"./{FOLDER}/echeancier.js\";\n")));
    let worker = source("scripts/offline/offline.js")?;

    let mut hasher = DefaultHasher::new();
    (&pages, &files, &worker).hash(&mut hasher);
    let folder = format!("release-{:016x}", hasher.finish());

    let pages = pages.into_iter().map(|(path, text)| (path, text.replace(FOLDER, &folder).into_bytes()));
    let mut paths = Vec::from(PERMANENT.map(str::to_owned));
    for (path, bytes) in pages.chain(files.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes))) {
        fs::create_dir_all(site.join(&path).parent().unwrap_or(site))?;
        fs::write(site.join(&path), bytes)?;
        paths.push(path);
    }
    fs::write(site.join("offline.js"), worker.replace(FOLDER, &folder).replace("RELEASE_PATHS", &paths.join(" ")))
}
