//! A file that may hold a note. It is read once, so what is copied is what was reported.

use std::fmt;
use std::fs::File;
use std::path::{Path, PathBuf};

use crate::kata::encoding::{decode, read_bytes};
use crate::kata::note::own::{Known, OwnNote};

pub(super) const MAX_BYTES: usize = 1 << 20;
/// Ends the name of a note that `kata note` writes, and is no part of its problem's name.
pub(super) const LESSONS_SUFFIX: &str = ".lessons";
const EXTENSIONS: [&str; 4] = ["md", "txt", "markdown", "mdx"];
/// A file with such a name is named by its folder, as in `174-dungeon-game/index.md`.
const NAMELESS: &str = "index|_index|readme|readme_en|note|notes|solution|solutions|explanation|\
    筆記|笔记|題解|题解";

pub struct Source {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

/// Why a file gives no note. Each reason continues "it …".
pub enum Unread {
    /// Whatever it says is out of reach.
    Unreadable(String),
    /// It was read, and is about no one problem.
    Unplaced(String),
}

impl fmt::Display for Unread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Unreadable(why) | Self::Unplaced(why)) = self;
        write!(f, "it {why}")
    }
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, Unread> {
        // Opening a pipe would wait for ever.
        if path.exists() && !path.is_file() {
            return Err(Unread::Unreadable("is not a plain file; save the note to one".into()));
        }
        let file = File::open(path)
            .map_err(|why| Unread::Unreadable(format!("cannot be opened: {why}")))?;
        let bytes = read_bytes(file, MAX_BYTES).map_err(Unread::Unreadable)?;
        Ok(Self { path: path.into(), bytes })
    }

    /// `number` is given for a note that was placed before.
    pub fn parse(&self, number: Option<u32>, known: &dyn Known) -> Result<OwnNote, Unread> {
        let text = decode(&self.bytes).map_err(Unread::Unreadable)?;
        if text.trim().is_empty() {
            return Err(Unread::Unreadable("is empty; check that it was saved".into()));
        }
        OwnNote::parse(&text, &self.name(), number, known).map_err(Unread::Unplaced)
    }

    /// The file's name without its extension, or its folder's.
    pub fn name(&self) -> String {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let first_word = stem.split('.').next().unwrap_or_default().to_lowercase();
        if !NAMELESS.split('|').any(|name| name == first_word) {
            return stem.trim_end_matches(LESSONS_SUFFIX).into();
        }
        let full = self.path.canonicalize().unwrap_or_default();
        full.parent().and_then(Path::file_name).map_or(stem, |name| name.to_string_lossy()).into()
    }
}

pub fn has_note_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|found| EXTENSIONS.iter().any(|one| found.eq_ignore_ascii_case(one)))
}

pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'))
}
