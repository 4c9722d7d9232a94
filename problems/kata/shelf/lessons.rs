//! The note that `kata note` writes in. No `add` gives a copy such a name, so none replaces it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::copies::Shelf;
use super::source::{LESSONS_SUFFIX, MAX_BYTES, Source};
use crate::kata::encoding::decode;
use crate::kata::files;
use crate::kata::note::own::lessons::{blank_note, with_lesson};
use crate::kata::review::id::ProblemId;

impl Shelf<'_> {
    /// Such as `lc0174.lessons.md`.
    pub fn lessons_on(&self, problem: ProblemId) -> PathBuf {
        self.folder().join(format!("{problem}{LESSONS_SUFFIX}.md"))
    }

    /// Adds a lesson of one line, or with `None` only sees that there is a note to edit.
    pub fn write_lesson(
        &self,
        problem: ProblemId,
        title: &str,
        lesson: Option<&str>,
    ) -> Result<(), String> {
        let path = self.lessons_on(problem);
        if lesson.is_none() && path.exists() {
            return Ok(());
        }
        fs::create_dir_all(self.folder()).map_err(|why| self.0.unwritable(&why))?;
        // Two lessons at once must not both start from the same text.
        let _lock = File::open(self.folder()).inspect(|folder| _ = folder.lock());

        let mut text = read(&path)?;
        if text.trim().is_empty() {
            text = blank_note(title);
        }
        if let Some(lesson) = lesson {
            text = with_lesson(&text, lesson);
        }
        if text.len() > MAX_BYTES {
            return Err(format!(
                "{} is full, at {} MiB; shorten it",
                path.display(),
                MAX_BYTES >> 20
            ));
        }
        files::replace(&path, text).map_err(|why| self.0.unwritable(&why))
    }
}

fn read(path: &Path) -> Result<String, String> {
    if path.symlink_metadata().is_err() {
        return Ok(String::new());
    }
    let name = path.display();
    let source = Source::read(path).map_err(|why| format!("{name} is left alone: {why}"))?;
    decode(&source.bytes).map_err(|why| format!("{name} is left alone: it {why}"))
}
