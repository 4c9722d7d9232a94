//! Builds the tests of everything, or of one problem.

use std::env::consts::EXE_EXTENSION;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use super::rustc::Job;
use super::{key, pasting, stage};

pub fn everything(root: &Path, out: &Path) -> io::Result<PathBuf> {
    let _turn = take_turn(out)?;
    let output = out.join("all").with_extension(EXE_EXTENSION);
    let flags = ["--test", "--emit=link", "-Ccodegen-units=4096", &incremental(out)];
    let crate_root = Path::new("problems/mod.rs");
    finish(&Job { folder: root, crate_root, output: &output, flags: &flags, kit: None })?;
    Ok(output)
}

pub fn one_problem(root: &Path, out: &Path, module: &str) -> io::Result<PathBuf> {
    let _turn = take_turn(out)?;
    let kit = out.join("libkit.rlib");
    let flags = ["--crate-type=rlib", "--emit=link", "-Awarnings", "-Cdebug-assertions=off"];
    let crate_root = Path::new("tests/runner/kit.rs");
    finish(&Job { folder: root, crate_root, output: &kit, flags: &flags, kit: None })?;

    let note = text_of(&root.join(format!("notes/{module}.md")))?;
    let solution = text_of(&root.join(format!("problems/{module}/solution.rs")))?;
    let key = key::of(&note);
    // The judge runs a rewrite apart. But `cargo kata` needs it to compile where it stands.
    if key.is_none_or(|rust| !key::is_the_same(rust, &solution)) {
        let crate_root = &root_of_one(root, root, &out.join("rewritten"), module)?;
        let output = &crate_root.with_extension("rmeta");
        let flags = ["--crate-type=lib", "--emit=metadata", "-Aunused"];
        let job = Job { folder: root, crate_root, output, flags: &flags, kit: Some(&kit) };
        if let Some(errors) = job.run()? {
            return Err(io::Error::other(pasting::advice(module, &solution, key, &errors)));
        }
    }

    let folder = &out.join("stage");
    stage::copy_problem(root, folder, module, key)?;
    let crate_root = &root_of_one(root, folder, out, module)?;
    let output = crate_root.with_extension(EXE_EXTENSION);
    let flags = ["--test", "--emit=link", "-Adead_code", "-Aunused_macros", &incremental(out)];
    finish(&Job { folder, crate_root, output: &output, flags: &flags, kit: Some(&kit) })?;
    Ok(output)
}

/// Writes, in `out`, a crate root that holds the macros and the problem as `from` has it.
fn root_of_one(root: &Path, from: &Path, out: &Path, module: &str) -> io::Result<PathBuf> {
    let source = format!(
        "#[macro_use] #[path = {:?}] mod macros; use kit::*; #[path = {:?}] pub mod {module};",
        root.join("problems/kata/problem/macros.rs"),
        from.join(format!("problems/{module}/mod.rs")),
    );
    let path = out.join(format!("{module}.rs"));
    stage::write_if_changed(&path, source.as_bytes())?;
    Ok(path)
}

/// Two runs at once take turns to build. The turn ends when the file is dropped.
fn take_turn(out: &Path) -> io::Result<File> {
    let lock = File::create(out.join("lock"))?;
    lock.lock()?;
    Ok(lock)
}

fn finish(job: &Job) -> io::Result<()> {
    match job.run()? {
        Some(_) => Err(io::Error::other("error: could not compile the tests")),
        None => Ok(()),
    }
}

fn incremental(out: &Path) -> String {
    format!("-Cincremental={}", out.join("incremental").display())
}

fn text_of(path: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&stage::read(path)?).into())
}
