//! Which chapters a WebAssembly module holds.
//!
//! The entry points reach chapters only through here, so that the linker can drop all the others.

use std::cell::Cell;

use crate::labs::{CHAPTERS, Chapter, HOME};

/// Each program of `modules/` installs one.
#[derive(Clone, Copy)]
pub struct Module {
    own: &'static Chapter,
    others: &'static [&'static Chapter],
}

thread_local! {
    static INSTALLED: Cell<Option<Module>> = const { Cell::new(None) };
}

impl Module {
    pub const BOOK: Self = Self { own: HOME, others: CHAPTERS };

    /// That of one page. Call it in a `const` block, or the search itself would keep every chapter.
    pub const fn of(id: &str) -> Self {
        let (mut own, mut next) = (HOME, 0);
        while !own.id.as_bytes().eq_ignore_ascii_case(id.as_bytes()) {
            (own, next) = (CHAPTERS[next], next + 1);
        }
        Self { own, others: &[] }
    }

    pub fn install(self) {
        INSTALLED.set(Some(self));
    }
}

pub fn chapters() -> impl Iterator<Item = &'static Chapter> {
    let Module { own, others } = INSTALLED.get().expect("a module's `main` runs as it loads");
    others.iter().copied().chain([own])
}
