//! The copies in `$KATA_HOME/notes`, which are read afresh on each run.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::source::{Source, Unread, has_note_extension, is_hidden};
use crate::kata::encoding::decode;
use crate::kata::files::Draft;
use crate::kata::home::Home;
use crate::kata::note::own::{Known, OwnNote};
use crate::kata::review::time::Moment;

/// Holds each note as it was added, which tells an edited copy from a changed source, and the path
/// that it came from, which tells a changed source from another with the same name.
pub(super) const AS_ADDED: &str = ".as-added";

#[derive(Clone, Copy)]
pub struct Shelf<'a>(pub &'a Home);

impl Shelf<'_> {
    pub fn folder(&self) -> PathBuf {
        self.0.path().join("notes")
    }

    /// The files, by name.
    pub fn paths(&self) -> Result<Vec<PathBuf>, String> {
        let listed: io::Result<Vec<PathBuf>> = fs::read_dir(self.folder())
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths = match listed {
            Ok(paths) => paths,
            Err(why) if matches!(why.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Vec::new()
            }
            Err(why) => {
                return Err(format!("cannot read {}: {why}; fix that", self.folder().display()));
            }
        };
        paths.retain(|path| has_note_extension(path) && !is_hidden(path));
        paths.sort();
        Ok(paths)
    }

    /// The files that may be on this problem. One whose name has no number may be on any.
    pub fn paths_on(&self, number: u32) -> Result<Vec<PathBuf>, String> {
        let mut paths = self.paths()?;
        paths.retain(|path| shelved_number(path).is_none_or(|found| found == number));
        Ok(paths)
    }

    /// The files whose names say that they are on this problem.
    pub fn paths_numbered(&self, number: u32) -> Result<Vec<PathBuf>, String> {
        let mut paths = self.paths()?;
        paths.retain(|path| shelved_number(path) == Some(number));
        Ok(paths)
    }

    pub fn open(&self, copy: &Path, known: &dyn Known, now: Moment) -> Result<OwnNote, Unread> {
        let mut source = Source::read(copy)?;
        if let Some(text) = unmarked_utf_16(&source.bytes) {
            // If this fails, the note opens all the same, and the next run tries again.
            let _ = self.convert(&source, &text, now);
            source.bytes = text.into_bytes();
        }
        source.parse(shelved_number(copy), known)
    }

    /// Rewrites a copy as UTF-8, and keeps its old bytes in the archive.
    fn convert(&self, copy: &Source, text: &str, now: Moment) -> io::Result<()> {
        let as_added = self.as_added(&copy.path);
        let mut drafts = vec![Draft::copy_of(&copy.path, &copy.path, text)?];
        if let Some(added) = unmarked_utf_16(&fs::read(&as_added).unwrap_or_default()) {
            drafts.push(Draft::write(&as_added, added)?);
        }
        self.archive(&copy.path, now)?;
        drafts.into_iter().try_for_each(Draft::commit)
    }

    pub(super) fn archive(&self, copy: &Path, now: Moment) -> io::Result<PathBuf> {
        let name = copy.file_stem().unwrap_or_default().to_string_lossy();
        self.0.archive(&format!("notes/{name}"), copy, now)
    }

    pub(super) fn as_added(&self, copy: &Path) -> PathBuf {
        self.folder().join(AS_ADDED).join(copy.file_name().unwrap_or_default())
    }

    pub(super) fn origin_file(&self, copy: &Path) -> PathBuf {
        let mut path = self.as_added(copy).into_os_string();
        path.push(".from");
        path.into()
    }
}

/// The number in a name such as `lc0174-anything.md`.
pub(super) fn shelved_number(path: &Path) -> Option<u32> {
    let name = path.file_name()?.to_str()?.strip_prefix("lc")?;
    let (digits, rest) = name.split_at_checked(4)?;
    digits.parse().ok().filter(|&number| number > 0 && rest.starts_with(['-', '.']))
}

/// Release 0.1 stored notes in UTF-16 with no mark, if they began with an ASCII character.
fn unmarked_utf_16(bytes: &[u8]) -> Option<String> {
    let mark: &[u8] = match bytes {
        [0, ..] => &[0xFE, 0xFF],
        [_, 0, ..] => &[0xFF, 0xFE],
        _ => return None,
    };
    decode(&[mark, bytes].concat()).ok()
}
