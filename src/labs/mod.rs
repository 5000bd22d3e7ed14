//! The chapters. Each declares its fields and turns their values into a page.

mod activity_cycles;
mod clock;
mod editor;
mod estimates;
mod event_list;
mod fit;
mod generator;
mod home;
mod intervals;
mod introduction;
mod lab;
mod lattice;
mod long_runs;
mod network_model;
mod networks;
mod period;
mod petri;
mod protocol;
mod queue;
mod randomness;
mod stepping;
mod structures;
mod symbols;
#[cfg(test)]
mod tests;
mod times;
mod variates;
mod verification;
mod warm_up;
mod worksheets;
mod world_views;

use std::collections::BTreeMap;

pub use editor::Editor;
pub use lab::{COLUMN, Entry, Lab};

use crate::experiments::jobs::Runner;
use crate::view::block::Page;
use crate::view::{Catalogue, Field, Inputs, Kind, Language, Locale, Place, Problem, Settings, Value, say};

/// In reading order. The menu, the site and the tests all follow this list.
pub static CHAPTERS: &[&Chapter] = &[
    &introduction::CHAPTER,
    &event_list::CHAPTER,
    &clock::CHAPTER,
    &structures::CHAPTER,
    &world_views::CHAPTER,
    &networks::CHAPTER,
    &activity_cycles::CHAPTER,
    &petri::CHAPTER,
    &protocol::CHAPTER,
    &period::CHAPTER,
    &lattice::CHAPTER,
    &randomness::CHAPTER,
    &variates::CHAPTER,
    &verification::CHAPTER,
    &warm_up::CHAPTER,
    &intervals::CHAPTER,
    &worksheets::CHAPTER,
];

/// The home page's live figures, made like a chapter.
pub static HOME: &Chapter = &home::CHAPTER;

/// The keys that every lab takes.
const COMMON_FIELDS: &[Field] = &[
    Field::new("example", Kind::Text, Place::Stage),
    Field::choice(DISPLAY_KEYS[0], &["off", "on"], Place::Stage),
    Field::choice(DISPLAY_KEYS[1], &["off", "on"], Place::Stage),
];

/// They change how much of the page is shown, and nothing in the lab.
pub const DISPLAY_KEYS: [&str; 2] = ["lecture", "embed"];

pub struct Chapter {
    /// The name of its page, its lesson and its style sheet.
    pub id: &'static str,
    /// The part of the book, named by the message `part-<part>`.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the site builder reads it"))]
    pub part: &'static str,
    /// They give `title` and `summary`, and `example-<id>` for each example.
    pub catalogues: &'static [Catalogue],
    /// In groups, so that chapters can share them.
    pub fields: &'static [&'static [Field]],
    /// As (id, address). The page opens on the first.
    pub examples: &'static [(&'static str, &'static str)],
    /// The experiments that `show` hands to workers.
    pub experiments: &'static [Runner],
    pub editor: Option<Editor>,
    pub show: fn(&Inputs<'_>) -> Result<Page, Problem>,
}

impl Chapter {
    pub fn find(id: &str) -> Option<&'static Self> {
        CHAPTERS.iter().copied().find(|chapter| chapter.id == id)
    }

    pub fn is_home(&self) -> bool {
        self.id == "index"
    }

    pub fn fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.fields.iter().copied().flatten().chain(COMMON_FIELDS)
    }

    pub fn field(&self, key: &str) -> Option<&'static Field> {
        self.fields().find(|field| field.key == key)
    }

    /// How to run the experiment of that name.
    pub fn runner(&self, name: &str) -> Option<&'static Runner> {
        self.experiments.iter().find(|runner| runner.name == name)
    }

    pub fn locale(&self, language: Language) -> Locale {
        Locale::new(language, self.catalogues)
    }
}

/// The headline results of `chapter` for these settings, by name.
///
/// The keys, values and names are those of the page's address, as `docs/links.md` lists them.
/// Long runs are done on the calling thread.
///
/// # Errors
///
/// When the chapter or a key is unknown, or a value is refused. The message is in English.
pub fn evaluate<K: AsRef<str>, V: AsRef<str>>(
    chapter: &str,
    settings: impl IntoIterator<Item = (K, V)>,
) -> Result<BTreeMap<String, Value>, Problem> {
    evaluate_settings(chapter, Settings::from_iter(settings))
}

pub type Results = BTreeMap<String, Value>;

pub fn evaluate_settings(id: &str, settings: Settings) -> Result<Results, Problem> {
    let Some(chapter) = Chapter::find(id) else {
        let known = Language::English.list(CHAPTERS.iter().map(|chapter| chapter.id.to_owned()));
        let message = say!(Locale::new(Language::English, &[]), "unknown-chapter", name = id, known = known);
        return Err(Problem::new("chapter", message));
    };
    let page = Lab::new(chapter, Language::English, settings).finish()?;
    Ok(page.results().map(|(name, value)| (name.to_owned(), value.clone())).collect())
}
