//! Makes the practice folder a crate, so that an editor completes Rust attempts, and
//! `cargo test lc0174` judges the attempt there.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::{env, fs};

use crate::kata::files;
use crate::kata::problem::Toolchain;

const MANIFEST: &str = r#"# Makes this folder a crate, for an editor and for `cargo test`.
[package]
name = "kata-practice"
version = "0.0.0"
edition = "2024"

[lib]
path = "kata_editor.rs"
doctest = false

[features]
default = ["editor"]
editor = []

[workspace]
"#;

/// Every release has begun the file so. One that begins otherwise is the learner's own.
const HEADER: &str =
    "// Written by `kata start`, for your editor. Changes here are replaced.\n#![allow(unused)]\n";

/// Writes `kata_editor.rs`, and the manifest if there is none.
pub fn update(folder: &Path) -> io::Result<()> {
    let crate_root = folder.join("kata_editor.rs");
    match fs::read(&crate_root) {
        Ok(text) if !text.starts_with(HEADER.as_bytes()) => return Ok(()),
        Err(why) if why.kind() != ErrorKind::NotFound => return Err(why),
        _ => {}
    }
    let manifest = folder.join("Cargo.toml");
    if manifest.symlink_metadata().is_err() {
        files::replace(&manifest, MANIFEST)?;
    }
    files::replace(&crate_root, source(folder)?)
}

fn source(folder: &Path) -> io::Result<String> {
    let mut source = format!("{HEADER}#![allow(unexpected_cfgs)]\n\n");
    // The tests leave the attempts out, so one that does not compile stops no other.
    let in_rust = attempts(folder, Toolchain::Rust)?;
    for module in &in_rust {
        source += &format!("#[cfg(any(not(test), rust_analyzer))]\nmod {module};\n");
    }
    for module in in_rust.union(&attempts(folder, Toolchain::Python)?) {
        source += &format!(
            "\n#[test]\nfn {module}() -> std::process::ExitCode {{\n    check({module:?})\n}}\n"
        );
    }
    let program = env::current_exe()?;
    source += &format!("\nconst KATA: &str = {:?};\n", program.to_string_lossy());
    Ok(source + "\n" + include_str!("check.txt"))
}

/// The module of each file such as `lc0174_dungeon_game.rs`.
fn attempts(folder: &Path, toolchain: Toolchain) -> io::Result<BTreeSet<String>> {
    let ending = format!(".{}", toolchain.extension());
    let mut modules = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        if let Some(name) = entry?.file_name().to_string_lossy().strip_suffix(&ending)
            && name.starts_with("lc")
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        {
            modules.insert(name.to_string());
        }
    }
    Ok(modules)
}
