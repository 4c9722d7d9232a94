//! Compiles a Rust attempt with bare `rustc`, and runs it under `harness.rs`.

// Mounted only to be linted: it is compiled with each attempt, not with this crate.
#[cfg(clippy)]
#[allow(dead_code)]
mod harness;
pub mod source;

use std::env::consts::EXE_SUFFIX;
use std::fs::{self, File};
use std::process::Command;
use std::time::Duration;

use super::attempt::Attempt;
use super::hints;
use super::process::{Death, Harness};
use super::runner::{Enough, Fault, Run, Runner, Stop};
use super::stopwatch::Stopwatch;
use crate::kata::value::Value;
use source::ATTEMPT_FILE;

const LEAST_COMPILE_TIME: Duration = Duration::from_secs(10);
const MAX_ERRORS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// Overflow panics, so that it can be reported.
    Checked,
    /// Overflow wraps, as on LeetCode.
    Wrapping,
    /// Many edited copies at once, where compiling takes longer than running.
    Unoptimised,
}

pub struct Rust<'a> {
    harness: Harness<'a>,
    attempt: &'a Attempt,
    build: Build,
    has_backtraces: bool,
}

impl<'a> Rust<'a> {
    /// The inner error is the learner's; the outer one is the machine's.
    pub fn compile(
        harness: Harness<'a>,
        attempt: &'a Attempt,
        build: Build,
    ) -> Result<Result<Self, Fault>, String> {
        for (name, source) in source::files(&attempt.source, harness.signature) {
            harness.scratch.write(&name, source)?;
        }
        Self { harness, attempt, build, has_backtraces: false }.run_rustc()
    }

    fn program(&self) -> String {
        format!("{:?}-{}{EXE_SUFFIX}", self.build, self.has_backtraces)
    }

    /// Compiles the `main.rs` that is in the folder. The inner error is the compiler's messages.
    pub fn compile_written(
        harness: Harness<'a>,
        attempt: &'a Attempt,
    ) -> Result<Result<Self, String>, String> {
        let rust = Self { harness, attempt, build: Build::Unoptimised, has_backtraces: false };
        Ok(rust.errors()?.map_or(Ok(rust), Err))
    }

    fn run_rustc(self) -> Result<Result<Self, Fault>, String> {
        match self.errors()? {
            None => Ok(Ok(self)),
            Some(messages) if messages.is_empty() => Ok(Err(Fault::unplaced(format!(
                "It did not compile within {} s.\nLook for a constant or a macro that never ends. The limit is ten times --time-limit.",
                self.compile_time().as_secs()
            )))),
            Some(messages) => Ok(Err(self
                .learner_errors(&messages)
                .ok_or_else(|| cannot_run(messages.trim()))?)),
        }
    }

    fn compile_time(&self) -> Duration {
        LEAST_COMPILE_TIME.max(10 * self.harness.time_limit)
    }

    /// What the compiler said if it failed, which is nothing if it ran out of time.
    fn errors(&self) -> Result<Option<String>, String> {
        let (scratch, mut rustc) = (self.harness.scratch, Command::new("rustc"));
        rustc.args(["main.rs", "-o", &self.program()]);
        rustc.args(["--edition=2024", "--color=never", "-Awarnings", "-Cpanic=abort"]);
        rustc.arg(format!("-Coverflow-checks={}", self.build == Build::Checked));
        rustc.args(match self.build {
            _ if self.has_backtraces => &["-Cdebuginfo=1", "-Cforce-unwind-tables"][..],
            Build::Unoptimised => &["-Cstrip=symbols", "-Ccodegen-units=4", "--error-format=short"],
            // Measured to be the quickest way to an optimised program.
            _ => &["-Copt-level=1", "-Cstrip=symbols", "-Clto=off", "-Ccodegen-units=2"],
        });
        let (failed, log) =
            (|why: std::io::Error| cannot_run(&why.to_string()), scratch.path.join("errors"));
        rustc.env("TMPDIR", &scratch.path).stderr(File::create(&log).map_err(failed)?);
        let mut running = scratch.spawn(rustc).map_err(failed)?;
        let mut stopwatch = Stopwatch::start(running.child.id());
        while stopwatch.elapsed() < self.compile_time() {
            match running.child.try_wait().map_err(failed)? {
                None => stopwatch.wait()?,
                Some(status) if status.success() => return Ok(None),
                Some(status) => {
                    let messages =
                        String::from_utf8_lossy(&fs::read(log).map_err(failed)?).into_owned();
                    return Ok(Some(if messages.is_empty() {
                        status.to_string()
                    } else {
                        messages
                    }));
                }
            }
        }
        Ok(Some(String::new()))
    }

    /// The compiler's messages about the learner's file, or `None` if the fault is not there.
    fn learner_errors(&self, messages: &str) -> Option<Fault> {
        let points_at = |error: &str, file: &str| error.contains(&format!("--> {file}"));
        let is_learners = |error: &&str| {
            error
                .lines()
                .find(|line| line.contains("--> "))
                .is_some_and(|line| points_at(line, ATTEMPT_FILE))
        };
        let errors: Vec<&str> = messages.split("\n\n").filter(is_learners).collect();
        if errors.is_empty() {
            let wanted = hints::wrong_signature(self.harness.signature, self.attempt);
            return (points_at(messages, "main.rs") || points_at(messages, "kata_"))
                .then_some(wanted);
        }
        let mut shown: Vec<String> =
            errors.iter().take(MAX_ERRORS).map(|error| without_harness(error)).collect();
        if errors.len() > MAX_ERRORS {
            shown.push(format!("… and {} more", errors.len() - MAX_ERRORS));
        }
        let errors = shown.join("\n\n").replace("kata_given::", "");
        Some(Fault::unplaced(errors.replace(ATTEMPT_FILE, &self.attempt.name)))
    }

    /// Runs with `explain` in the place of the usual reading of a panic.
    fn run_with(
        &self,
        inputs: &[&[Value]],
        enough: Enough,
        explain: &dyn Fn(Death) -> Option<Stop>,
    ) -> Result<Run, String> {
        let mut words = Vec::new();
        for arg in inputs.iter().copied().flatten() {
            source::encode(arg, self.harness.signature, &mut words);
        }
        self.harness.scratch.write("inputs", words)?;
        let mut command = Command::new(self.harness.scratch.path.join(self.program()));
        command.env("RUST_BACKTRACE", if self.has_backtraces { "1" } else { "0" });
        let cannot_start = |why| {
            format!(
                "cannot run the compiled attempt: {why}; set TMPDIR to a folder that \
                 allows programs"
            )
        };
        self.harness.run(command, inputs, enough, explain, &cannot_start)
    }
}

impl Runner for Rust<'_> {
    fn run(&self, inputs: &[&[Value]], enough: Enough) -> Result<Run, String> {
        self.run_with(inputs, enough, &explain)
    }

    /// A panic inside the standard library, as in `sum()`, needs a slower build to find its caller.
    fn locate(&self, input: &[Value]) -> Vec<usize> {
        let Ok(Ok(slow)) = (Self { has_backtraces: true, ..*self }).run_rustc() else {
            return Vec::new();
        };
        let backtrace = slow.run_with(&[input], &mut |_, _| false, &|_| None);
        backtrace.ok().and_then(|run| learner_line(&run.printed)).into_iter().collect()
    }
}

pub fn is_installed() -> bool {
    Command::new("rustc").arg("--version").output().is_ok_and(|run| run.status.success())
}

fn cannot_run(why: &str) -> String {
    format!("cannot run rustc: {why}; install Rust with rustup and put it on PATH")
}

pub fn is_overflow(fault: &Fault) -> bool {
    fault.message.contains("attempt to") && fault.message.ends_with("with overflow")
}

/// Reads the last words of the standard library, and cuts them off what the learner printed.
fn explain(death: Death) -> Option<Stop> {
    let printed = death.printed;
    if let Some(at) = printed.find("memory allocation of ") {
        printed.truncate(at);
        return Some(Stop::Memory);
    }
    let start = printed[..printed.rfind(" panicked at ")?].rfind("thread '")?;
    let report = printed.split_off(start);
    let (place, rest) = report.split_once('\n')?;
    let message = rest.split("\nnote: run with").next()?.trim();
    Some(Stop::Crash(Fault {
        message: format!("panic: {message}"),
        lines: learner_line(place).into_iter().collect(),
    }))
}

fn learner_line(text: &str) -> Option<usize> {
    text.split_once(ATTEMPT_FILE)?.1.split(':').nth(1)?.parse().ok()
}

/// Cuts an error short where it starts to quote the generated crate root.
fn without_harness(error: &str) -> String {
    let lines: Vec<&str> = error.lines().collect();
    let Some(at) = lines.iter().position(|line| line.contains(" main.rs:")) else {
        return error.into();
    };
    let is_subheading = ["help", "note"].iter().any(|word| lines[at - 1].starts_with(word));
    let kept = lines[..at - usize::from(is_subheading)].join("\n");
    // The compiler would put a missing import in the crate root.
    match lines[at..].iter().find_map(|line| line.split_once("+ use ")) {
        Some((_, path)) => format!("{kept}\nhelp: add at the top: use {path}"),
        None => kept,
    }
}
