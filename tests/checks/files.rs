//! The repository's files and the machine's Python, for both test targets.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// The names in a folder of the repository, in order.
pub fn names_in(folder: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(in_repository(folder)).unwrap() {
        names.push(entry.unwrap().file_name().into_string().unwrap());
    }
    names.sort();
    names
}

/// Whether the tests that need Python can run. If not, says so past the harness's capture.
pub fn has_python() -> bool {
    static FOUND: OnceLock<bool> = OnceLock::new();
    *FOUND.get_or_init(|| {
        let found =
            Command::new("python3").arg("-V").output().is_ok_and(|run| run.status.success());
        assert!(found || std::env::var_os("CI").is_none(), "python3 is required in CI");
        if !found {
            let _ = std::io::stderr()
                .write_all(b"\nSKIPPED: the Python checks, as python3 was not found\n");
        }
        found
    })
}

pub fn in_repository(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
pub fn read(path: impl AsRef<Path>) -> String {
    match fs::read_to_string(in_repository(&path)) {
        Ok(text) => text.replace("\r\n", "\n"),
        Err(why) => panic!("cannot read {}: {why}", path.as_ref().display()),
    }
}
