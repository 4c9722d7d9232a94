//! The files of a checkout that `new` and `sync` read and write.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::{env, fs};

use crate::kata::files;

pub struct Checkout {
    pub root: PathBuf,
    /// All is read before anything is written, so a file that cannot be read stops the command.
    texts: BTreeMap<String, String>,
}

impl Checkout {
    /// The checkout that holds the current folder.
    pub fn here() -> Result<Self, String> {
        let folder = env::current_dir().unwrap_or_default();
        match folder.ancestors().find(|root| root.join("problems/kata/main.rs").is_file()) {
            Some(root) => Self::open(root.into()),
            None => {
                Err("this command edits the repository; run it in a checkout of leetcode-kata"
                    .into())
            }
        }
    }

    pub fn open(root: PathBuf) -> Result<Self, String> {
        let mut checkout = Self { root, texts: BTreeMap::new() };
        let mut paths = vec!["problems/mod.rs".into(), "problems/kata/embedded.rs".to_string()];
        for module in checkout.modules() {
            paths.push(format!("problems/{module}/solution.rs"));
        }
        for name in checkout.names_in("notes").iter().filter(|name| name.ends_with(".md")) {
            paths.push(format!("notes/{name}"));
        }
        for path in paths {
            match fs::read_to_string(checkout.root.join(&path)) {
                Ok(text) => checkout.texts.insert(path, text.replace("\r\n", "\n")),
                Err(why) if why.kind() == ErrorKind::NotFound => continue,
                Err(why) => {
                    return Err(format!(
                        "cannot read {path}: {why}. Nothing was written; make it a readable UTF-8 \
                         file, and try again"
                    ));
                }
            };
        }
        Ok(checkout)
    }

    /// A page, a solution or a list, or nothing if there is no such file.
    pub fn read(&self, path: &str) -> String {
        self.texts.get(path).cloned().unwrap_or_default()
    }

    pub fn write(&self, path: &str, text: &str) -> Result<(), String> {
        let full = self.root.join(path);
        let folder = full.parent().unwrap_or(&self.root);
        fs::create_dir_all(folder).and_then(|()| files::replace(&full, text)).map_err(|why| {
            format!(
                "cannot write {path}: {why}; check the disk's space and the checkout's permissions"
            )
        })
    }

    /// The names in a folder, in order.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let mut names: Vec<_> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        names
    }

    pub fn modules(&self) -> Vec<String> {
        let mut names = self.names_in("problems");
        names.retain(|name| {
            name.starts_with("lc") && self.root.join("problems").join(name).join("mod.rs").is_file()
        });
        names
    }
}
