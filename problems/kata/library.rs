//! The pages in `notes/`. The binary embeds them and hands them in, so that an edit to one rebuilds
//! only that small crate. The tests hand in what they read from the folder.

use std::sync::OnceLock;

/// Each page's name without `.md`, and its text.
pub type Pages = &'static [(&'static str, &'static str)];

static PAGES: OnceLock<Pages> = OnceLock::new();

pub fn open(pages: impl FnOnce() -> Pages) {
    PAGES.get_or_init(pages);
}

pub fn page(name: &str) -> Option<&'static str> {
    let pages = PAGES.get().expect("the library is opened before a page is read");
    pages.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
}
