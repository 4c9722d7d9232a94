//! The practice folder. Nothing of the learner's in it is ever overwritten.

use std::env;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::problem::{Problem, Toolchain};
use super::review::log::Log;
use super::review::time::Moment;

const MANIFEST: &str = r#"# Makes this folder a crate, so that an editor can complete Rust attempts.
[package]
name = "kata-practice"
version = "0.0.0"
edition = "2024"

[lib]
path = "kata_editor.rs"

[features]
default = ["editor"]
editor = []

[workspace]
"#;

const MODULE_LIST_HEADER: &str =
    "// Written by `kata start`, for your editor. Changes here are replaced.\n#![allow(unused)]\n";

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

    pub fn start(
        &self,
        problem: &Problem,
        toolchain: Toolchain,
        prompts: &[&str],
        now: Moment,
    ) -> Result<Started, String> {
        let start = || {
            fs::create_dir_all(&self.0)?;
            let archived = self
                .attempts(problem)
                .map(|path| self.archive(problem.module, &path, now))
                .collect::<io::Result<_>>()?;
            let attempt = self.attempt(problem, toolchain);
            File::create_new(&attempt)?.write_all(blank(problem, toolchain, prompts).as_bytes())?;
            self.update_editor_crate()?;
            Ok(Started { attempt, archived })
        };
        start().map_err(|why| self.unwritable(&why))
    }

    /// Saves an input too large to show.
    pub fn save_input(&self, problem: &Problem, text: &str) -> Result<PathBuf, String> {
        self.save_by_content("inputs", problem, &format!("{text}\n"), "txt")
    }

    /// The name comes from the text, so the same one is saved once.
    pub fn save_by_content(
        &self,
        folder: &str,
        problem: &Problem,
        text: &str,
        extension: &str,
    ) -> Result<PathBuf, String> {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let folder = self.0.join(folder);
        let path =
            folder.join(format!("{}-{:08x}.{extension}", problem.id(), hasher.finish() as u32));
        let saved = fs::create_dir_all(folder).and_then(|()| write_if_absent(&path, text));
        saved.map(|_| path).map_err(|why| self.unwritable(&why))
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
        let stamp: String =
            now.to_string().chars().take(19).filter(|&letter| letter != ':').collect();
        let mut number = 1;
        loop {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            let path = folder
                .join(format!("{stamp}{suffix}"))
                .with_extension(file.extension().unwrap_or_default());
            // The empty file claims the name, since a rename would replace whatever had it.
            if write_if_absent(&path, "")? {
                return fs::rename(file, &path).map(|()| path);
            }
            number += 1;
        }
    }

    fn update_editor_crate(&self) -> io::Result<()> {
        let names =
            fs::read_dir(&self.0)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let is_module = |name: &str| {
            name.starts_with("lc")
                && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        };
        let mut modules: Vec<String> = names
            .filter_map(|name| {
                name.strip_suffix(".rs")
                    .filter(|name| is_module(name))
                    .map(|name| format!("mod {name};\n"))
            })
            .collect();
        modules.sort();
        let list = self.0.join("kata_editor.rs");
        let is_ours = fs::read(&list)
            .map_or(!modules.is_empty(), |text| text.starts_with(MODULE_LIST_HEADER.as_bytes()));
        if is_ours {
            write_if_absent(&self.0.join("Cargo.toml"), MANIFEST)?;
            fs::write(list, MODULE_LIST_HEADER.to_string() + &modules.concat())?;
        }
        Ok(())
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

/// Whether it wrote.
fn write_if_absent(path: &Path, text: &str) -> io::Result<bool> {
    match File::create_new(path) {
        Ok(mut file) => file.write_all(text.as_bytes()).map(|()| true),
        Err(why) if why.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(why) => Err(why),
    }
}

fn blank(problem: &Problem, toolchain: Toolchain, prompts: &[&str]) -> String {
    let prompts =
        |mark: &str| prompts.iter().map(|part| format!("{mark} {part}:\n")).collect::<String>();
    match toolchain {
        Toolchain::Rust => format!("{}\n{}", prompts("//"), problem.signature.blank_rust()),
        Toolchain::Python => format!("{}\n{}", prompts("#"), problem.signature.blank_python()),
    }
}
