//! The library's test build. Cargo shows the filter only to a running test, so this one compiles
//! the problem that the filter names with `rustc --test`, and hands it the same arguments.

mod build;
mod filter;
#[path = "../../problems/kata/note/key.rs"]
mod key;
mod pasting;
mod rustc;
mod stage;

use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitCode};
use std::{env, fs, io};

/// Cargo takes this code for failed tests, and does not report a crash.
const FAILED: u8 = 101;

pub fn main() -> ExitCode {
    if cfg!(feature = "full") {
        // Cargo builds and runs the target `all` itself.
        return ExitCode::SUCCESS;
    }
    match run() {
        Ok(true) => return ExitCode::SUCCESS,
        Ok(false) => {}
        Err(why) => eprintln!("{why}"),
    }
    ExitCode::from(FAILED)
}

/// Whether the tests passed.
fn run() -> io::Result<bool> {
    let args: Vec<String> = env::args().skip(1).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    // The runner's own name differs with the profile and the compiler.
    let out = env::current_exe()?.with_extension("problems");
    fs::create_dir_all(&out)?;
    let modules = filter::named_problems(root, &args)?;
    // nextest asks for every test by name in turn, and one build serves them all.
    if modules.is_empty() || env::var_os("NEXTEST").is_some() {
        return passes(&build::everything(root, &out)?, &args, &["notices", "verdicts"]);
    }
    let mut all_pass = true;
    for module in modules {
        let tests = build::one_problem(root, &out, &module)?;
        all_pass &= passes(&tests, &args, &["mistakes", "notices", "verdicts"])?;
    }
    Ok(all_pass)
}

/// libtest hides what a passing test prints, and buries the rest. So the tests leave what must be
/// seen in a folder for each topic, and that is printed last.
fn passes(tests: &Path, args: &[String], topics: &[&str]) -> io::Result<bool> {
    let summary = tests.with_extension(process::id().to_string());
    for topic in topics {
        fs::create_dir_all(summary.join(topic))?;
    }
    let status = Command::new(tests).args(args).env("KATA_TEST_SUMMARY", &summary).status()?;
    for topic in topics {
        let entries = fs::read_dir(summary.join(topic))?.flatten();
        let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
        files.sort();
        for file in &files {
            println!("{}", fs::read_to_string(file)?);
        }
        if !files.is_empty() {
            println!();
        }
    }
    fs::remove_dir_all(summary)?;
    Ok(status.success())
}
