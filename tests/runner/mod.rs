//! The library's test build. Cargo shows the filter only to a running test, so this one compiles
//! the problem that the filter names with `rustc --test`, and hands it the same arguments.

mod build;
mod filter;

use std::env;
use std::io;
use std::path::Path;
use std::process::{Command, ExitCode};

use build::Builder;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// Cargo takes this code for failed tests, and adds no words of its own.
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
    let builder = Builder::new(Path::new(ROOT))?;
    let modules = filter::named_problems(Path::new(ROOT), &args)?;
    // nextest asks for every test by name in turn, and one build serves them all.
    if modules.is_empty() || env::var_os("NEXTEST").is_some() {
        return passes(&builder.everything()?, &args);
    }
    let mut all_pass = true;
    for module in modules {
        all_pass &= passes(&builder.one_problem(&module)?, &args)?;
    }
    Ok(all_pass)
}

fn passes(tests: &Path, args: &[String]) -> io::Result<bool> {
    Ok(Command::new(tests).args(args).status()?.success())
}
