//! Copies the repository, for the benchmark and the test that edit it.

use std::fs;
use std::path::Path;

pub fn copy_repository(to: &Path) {
    for name in ["problems", "notes", "tests", "Cargo.toml", "Cargo.lock", "README.md"] {
        copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join(name), &to.join(name));
    }
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().flatten() {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}
