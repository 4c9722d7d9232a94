//! A learner in a copy of the repository that has only a few of its problems.

use std::fs;
use std::process::Command;

use super::learner::{Learner, Screen};

impl Learner {
    pub fn with_a_checkout(kept: &[&str]) -> Self {
        let learner = Self::new();
        crate::copy::copy_repository(&learner.root);
        for module in crate::problems().iter().filter(|module| !kept.contains(&&module[..6])) {
            fs::remove_dir_all(learner.root.join("problems").join(module)).unwrap();
            fs::remove_file(learner.root.join(format!("tests/cases/{module}.rs"))).unwrap();
            fs::remove_file(learner.root.join(format!("notes/{module}.md"))).unwrap();
        }
        learner
    }

    pub fn cargo(&self, words: &str) -> Screen {
        self.run(&mut self.cargo_command(words), "")
    }

    pub fn cargo_command(&self, words: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&self.root).args(words.split(' ')).env("KATA_HOME", "home");
        for inherited in ["CARGO_TARGET_DIR", "COLUMNS", "KATA_RELEASE_CHECK", "NEXTEST"] {
            cargo.env_remove(inherited);
        }
        // With so few problems, most helpers are unused.
        cargo.env("RUSTFLAGS", "-Adead_code");
        // Each target is built once, which is quicker without what serves a rebuild.
        cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_CODEGEN_UNITS", "4");
        cargo
    }

    /// The `kata` of this checkout, built from its files as they are now.
    pub fn own_kata(&self, words: &str) -> Screen {
        self.cargo(&format!("run --quiet -- {words}"))
    }

    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.open(path);
        assert!(text.contains(old), "{path} has no {old}:\n{text}");
        self.save(path, text.replacen(old, new, 1).as_bytes());
    }
}
