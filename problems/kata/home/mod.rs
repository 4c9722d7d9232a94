//! The practice folder. Nothing of the learner's in it is ever overwritten.

pub mod explanations;
mod practice_crate;

use std::env;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::files::{self, Draft};
use super::problem::{Problem, Toolchain};
use super::review::log::Log;
use super::review::time::Moment;

pub struct Home(PathBuf);

/// What `start` did.
pub struct Started {
    pub attempt: PathBuf,
    pub archived: Vec<PathBuf>,
}

impl Home {
    pub fn from_environment() -> Result<Self, String> {
        let chosen = env::var_os("KATA_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let path = with_home_folder(chosen.unwrap_or("~/kata-practice".into()));
        path.map(Self).ok_or_else(|| {
            "there is no home folder; set KATA_HOME to a folder for your practice".into()
        })
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn log(&self) -> Log {
        Log(self.0.join("log.tsv"))
    }

    /// The attempt that was saved last, if there is one in each language.
    pub fn current_attempt(&self, problem: &Problem) -> Option<PathBuf> {
        self.attempts(problem)
            .max_by_key(|path| path.metadata().and_then(|data| data.modified()).ok())
    }

    /// Puts a blank in the place of the problem's attempts, if `record` succeeds. If anything fails,
    /// the attempts stay where they were.
    pub fn start(
        &self,
        problem: &Problem,
        toolchain: Toolchain,
        prompts: &[&str],
        now: Moment,
        record: impl FnOnce() -> Result<(), String>,
    ) -> Result<Started, String> {
        let attempt = self.attempt(problem, toolchain);
        let blank = fs::create_dir_all(&self.0)
            .and_then(|()| Draft::anew(&attempt, blank(problem, toolchain, prompts)))
            .map_err(|why| self.unwritable(&why))?;
        let earlier: Vec<PathBuf> = self.attempts(problem).collect();
        let mut archived = Vec::new();
        let moved = earlier.iter().try_for_each(|path| {
            archived.push(self.archive(problem.module, path, now)?);
            Ok(())
        });
        let done = moved
            .map_err(|why| self.unwritable(&why))
            .and_then(|()| record())
            .and_then(|()| blank.commit().map_err(|why| self.unwritable(&why)));
        if done.is_err() {
            for (kept, path) in archived.iter().zip(&earlier) {
                let _ = fs::rename(kept, path);
            }
        }
        done.map(|()| Started { attempt, archived })
    }

    /// Saves an input too large to show.
    pub fn save_input(&self, problem: &Problem, text: &str) -> Result<PathBuf, String> {
        let text = format!("{text}\n");
        // The name comes from the text, so the same one is saved once.
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let folder = self.0.join("inputs");
        let path = folder.join(format!("{}-{:08x}.txt", problem.id(), hasher.finish() as u32));
        let saved = fs::create_dir_all(folder).and_then(|()| files::replace(&path, text));
        saved.map(|()| path).map_err(|why| self.unwritable(&why))
    }

    fn attempt(&self, problem: &Problem, toolchain: Toolchain) -> PathBuf {
        self.0.join(problem.module).with_extension(toolchain.extension())
    }

    fn attempts(&self, problem: &Problem) -> impl Iterator<Item = PathBuf> {
        Toolchain::ALL
            .map(|toolchain| self.attempt(problem, toolchain))
            .into_iter()
            .filter(|path| path.is_file())
    }

    /// Moves a file to a folder of the archive, under the time.
    pub fn archive(&self, folder: &str, file: &Path, now: Moment) -> io::Result<PathBuf> {
        let folder = self.0.join("archive").join(folder);
        fs::create_dir_all(&folder)?;
        let stamp = now.for_a_file_name();
        let mut number = 1;
        loop {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let path = folder
                .join(format!("{stamp}{suffix}"))
                .with_extension(file.extension().unwrap_or_default());
            // The empty file claims the name, since a rename would replace whatever had it.
            match File::create_new(&path).map(drop) {
                Ok(()) => {
                    let moved = fs::rename(file, &path);
                    if moved.is_err() {
                        let _ = fs::remove_file(&path);
                    }
                    return moved.map(|()| path);
                }
                Err(why) if why.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(why) => return Err(why),
            }
        }
    }

    pub fn update_editor_crate(&self) -> io::Result<()> {
        practice_crate::update(&self.0)
    }

    pub fn unwritable(&self, why: &io::Error) -> String {
        format!(
            "cannot write in {}: {why}; fix that, or set KATA_HOME to another folder",
            self.0.display()
        )
    }
}

/// Expands a leading `~`, which a shell leaves alone in quotes.
pub fn with_home_folder(path: PathBuf) -> Option<PathBuf> {
    match path.strip_prefix("~") {
        Ok(rest) => Some(env::home_dir()?.join(rest)),
        Err(_) => Some(path),
    }
}

fn blank(problem: &Problem, toolchain: Toolchain, prompts: &[&str]) -> String {
    let (comment, code) = match toolchain {
        Toolchain::Rust => ("//", problem.signature.blank_rust()),
        Toolchain::Python => ("#", problem.signature.blank_python()),
    };
    let prompts: String = prompts.iter().map(|prompt| format!("{comment} {prompt}:\n")).collect();
    format!("{prompts}\n{code}")
}
