//! Writes in a checkout: the files of a new problem, and all that is derived. Nothing here prints.

pub mod derived;
pub mod lists;
mod parse;
mod scaffold;

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::Command;

use super::problem::Problem;

pub struct Checkout(pub PathBuf);

/// What `sync` did.
#[derive(Default)]
pub struct Synced {
    pub rewritten: Vec<String>,
    /// Why some part could not be derived.
    pub complaints: Vec<String>,
    /// Problems that this build does not have yet.
    pub unbuilt: Vec<String>,
}

impl Checkout {
    /// The checkout that holds the current folder.
    pub fn here() -> Result<Self, String> {
        let folder = std::env::current_dir().unwrap_or_default();
        let root = folder.ancestors().find(|root| root.join("problems/kata/main.rs").is_file());
        root.map(|root| Self(root.into())).ok_or_else(|| {
            "this command edits the repository; run it in a checkout of leetcode-kata".into()
        })
    }

    /// A file, or nothing if there is no such file.
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.join(path)).unwrap_or_default().replace("\r\n", "\n")
    }

    /// The names in a folder, in order.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten();
        let mut names: Vec<_> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        names
    }

    pub fn modules(&self) -> Vec<String> {
        let mut names = self.names_in("problems");
        names.retain(|name| {
            name.starts_with("lc") && self.0.join("problems").join(name).join("mod.rs").is_file()
        });
        names
    }

    /// Writes a new problem's files, and gives their paths.
    pub fn add(&self, number: &str, slug: &str, signature: &str) -> Result<Vec<String>, String> {
        let files = scaffold::files(number, slug, signature)?;
        let id = files[0].0.split(['/', '_']).nth(1).unwrap_or_default();
        for folder in ["problems", "tests/cases", "notes"] {
            let is_taken = |name: &String| name.split(['_', '.']).next() == Some(id);
            if let Some(name) = self.names_in(folder).into_iter().find(is_taken) {
                return Err(format!(
                    "{folder}/{name} is there already, so nothing was written; edit it, or see Removing in notes/guide/adding-a-problem.md"
                ));
            }
        }
        for (path, text) in &files {
            let full = self.0.join(path);
            let written = fs::create_dir_all(full.parent().unwrap_or(&self.0))
                .and_then(|()| fs::File::create_new(&full)?.write_all(text.as_bytes()));
            written.map_err(|why| unwritable(path, &why))?;
        }
        self.sync(&[])?;
        // A long signature needs wrapping. Without rustfmt it is only untidy.
        let _ = Command::new("rustfmt")
            .arg(&files[0].0)
            .current_dir(&self.0)
            .args(["--edition", "2024"])
            .output();
        Ok(files.into_iter().map(|(path, _)| path).collect())
    }

    pub fn sync(&self, problems: &[Problem]) -> Result<Synced, String> {
        let (mut synced, mut files, modules) =
            (Synced::default(), lists::all(self), self.modules());
        for module in modules {
            let Some(problem) = problems.iter().find(|problem| problem.module == module) else {
                synced.unbuilt.push(module);
                continue;
            };
            let path = format!("notes/{module}.md");
            let solution = self.read(&format!("problems/{module}/solution.rs"));
            let refreshed = derived::refresh(problem, &self.read(&path), &solution);
            synced.complaints.extend(refreshed.failed.iter().map(|why| format!("{path}: {why}")));
            files.extend((!refreshed.stale.is_empty()).then_some((path, refreshed.text)));
        }
        for (path, text) in files {
            if self.read(&path) != text {
                let written = super::files::replace(&self.0.join(&path), text);
                written.map_err(|why| unwritable(&path, &why))?;
                synced.rewritten.push(path);
            }
        }
        Ok(synced)
    }
}

fn unwritable(path: &str, why: &std::io::Error) -> String {
    format!("cannot write {path}: {why}; check the checkout's permissions")
}
