//! The pages in `notes/`. The binary embeds them, so that an edit to one rebuilds only that small
//! crate, and tests read them from the source folder. Outside a checkout, the library embeds them
//! too, for a program that calls `run_kata`.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Mutex, OnceLock, PoisonError};

/// Each page's name without `.md`, and its text.
pub type Pages = &'static [(&'static str, &'static str)];

static EMBEDDED: OnceLock<Pages> = OnceLock::new();
static READ: Mutex<BTreeMap<String, Option<&'static str>>> = Mutex::new(BTreeMap::new());

pub fn embed(pages: Pages) {
    EMBEDDED.get_or_init(|| pages);
}

pub fn page(name: &str) -> Option<&'static str> {
    if let Some(pages) = EMBEDDED.get() {
        return pages.iter().find(|page| page.0 == name).map(|page| page.1);
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("notes/{name}.md"));
    let read = || Some(&*std::fs::read_to_string(path).ok()?.replace("\r\n", "\n").leak());
    *READ.lock().unwrap_or_else(PoisonError::into_inner).entry(name.into()).or_insert_with(read)
}
