//! Runs `rustc` on the crate in a scratch folder, and tells the attempt's faults from the machine's.

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::io;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use crate::kata::judge::scratch::Scratch;
use crate::kata::judge::stopwatch::Stopwatch;
use crate::kata::text::{harmless, shorten};

/// More than a build writes. A folder that will not take this much is the reason for a failure.
const ROOM_BYTES: usize = 16 << 20;
/// How the compiler exits when it has reported errors.
const REFUSED: i32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// Overflow panics, so that it can be reported.
    Checked,
    /// Overflow wraps, as on LeetCode.
    Wrapping,
    /// Many edited copies at once, where compiling takes longer than running.
    Unoptimised,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edition {
    Rust2024,
    Rust2021,
}

#[derive(Clone, Copy)]
pub struct Options {
    pub build: Build,
    pub edition: Edition,
    pub has_backtraces: bool,
}

pub enum Outcome {
    Built,
    /// The compiler's messages, which point at some source.
    Refused(String),
    OutOfTime,
}

impl Options {
    /// The name of the program that is built.
    pub fn program(self) -> String {
        format!("{:?}-{}{EXE_SUFFIX}", self.build, self.has_backtraces)
    }

    fn command(self) -> Command {
        let mut rustc = Command::new("rustc");
        rustc.args(["main.rs", "-o", &self.program()]);
        rustc.arg(match self.edition {
            Edition::Rust2024 => "--edition=2024",
            Edition::Rust2021 => "--edition=2021",
        });
        rustc.args(["--color=never", "-Awarnings", "-Cpanic=abort"]);
        rustc.arg(format!("-Coverflow-checks={}", self.build == Build::Checked));
        if self.has_backtraces {
            rustc.args(["-Cdebuginfo=1", "-Cforce-unwind-tables"]);
        } else if self.build == Build::Unoptimised {
            rustc.args(["-Cstrip=symbols", "-Ccodegen-units=4", "--error-format=short"]);
        } else {
            // Measured to be the quickest way to an optimised program.
            rustc.args(["-Copt-level=1", "-Cstrip=symbols", "-Clto=off", "-Ccodegen-units=2"]);
        }
        rustc
    }
}

pub fn is_installed() -> bool {
    Command::new("rustc").arg("--version").output().is_ok_and(|run| run.status.success())
}

/// Compiles `main.rs` within `limit` of CPU time. An error is the machine's or the compiler's own.
pub fn compile(scratch: &Scratch, options: Options, limit: Duration) -> Result<Outcome, String> {
    let log = scratch.path.join("errors");
    let mut rustc = options.command();
    rustc.env("TMPDIR", &scratch.path);
    rustc.stderr(File::create(&log).map_err(|why| scratch.unwritable(why))?);
    let mut running = scratch.spawn(rustc).map_err(cannot_run)?;
    let mut stopwatch = Stopwatch::start(running.child.id());
    let status = loop {
        if let Some(status) = running.child.try_wait().map_err(cannot_run)? {
            break status;
        }
        if stopwatch.elapsed() > limit {
            return Ok(Outcome::OutOfTime);
        }
        stopwatch.wait()?;
    };
    if options.build == Build::Unoptimised {
        scratch.spend(stopwatch.elapsed());
    }
    if status.success() {
        return Ok(Outcome::Built);
    }
    let messages = String::from_utf8_lossy(&fs::read(log).map_err(cannot_run)?).into_owned();
    if status.code() == Some(REFUSED) && messages.contains(".rs:") {
        return Ok(Outcome::Refused(messages));
    }
    scratch.write("room", vec![0; ROOM_BYTES])?;
    Err(failure(status, &messages))
}

fn cannot_run(why: io::Error) -> String {
    format!("cannot run rustc: {why}; install Rust with rustup and put it on PATH")
}

/// For a compiler that failed with no word about the source, in a folder with room.
fn failure(status: ExitStatus, messages: &str) -> String {
    let first_line = messages.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let said = shorten(&harmless(first_line), 200);
    if status.code() == Some(REFUSED) {
        format!("cannot run rustc: {said}; install a current Rust with rustup, and a C linker")
    } else {
        format!(
            "the Rust compiler crashed ({status}): {said}; look for code that is nested \
             thousands deep, or a macro that never ends"
        )
    }
}
