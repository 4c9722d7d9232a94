//! What the learner said of each problem: one plain text file for each time.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::kata::encoding::read_text;
use crate::kata::review::id::ProblemId;
use crate::kata::review::time::Moment;

pub const FOLDER: &str = "explanations";
const MAX_BYTES: usize = 1 << 20;

/// The folder of one problem's explanations.
pub struct Explanations(PathBuf);

impl Explanations {
    pub fn of(home: &Path, problem: ProblemId) -> Self {
        Self(home.join(FOLDER).join(problem.to_string()))
    }

    /// The names sort by time, as in `2026-12-25T070000-001.txt`.
    pub fn keep(&self, text: &str, now: Moment) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        let mut number = 1;
        loop {
            let path = self.0.join(format!("{}-{number:03}.txt", now.for_a_file_name()));
            match File::create_new(&path) {
                Ok(mut file) => {
                    let written = writeln!(file, "{text}");
                    if written.is_err() {
                        let _ = fs::remove_file(&path);
                    }
                    return written.map(|()| path);
                }
                Err(why) if why.kind() == io::ErrorKind::AlreadyExists => number += 1,
                Err(why) => return Err(why),
            }
        }
    }

    pub fn latest(&self) -> Result<Option<String>, String> {
        let Ok(entries) = fs::read_dir(&self.0) else { return Ok(None) };
        let paths = entries.filter_map(|entry| Some(entry.ok()?.path()));
        let Some(path) = paths.filter(|path| is_explanation(path)).max() else { return Ok(None) };
        let name = path.display();
        let file = File::open(&path).map_err(|why| format!("cannot open {name}: {why}"))?;
        read_text(file, MAX_BYTES).map(Some).map_err(|why| format!("{name} {why}"))
    }
}

fn is_explanation(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(char::is_numeric) && name.ends_with(".txt") && path.is_file()
}
