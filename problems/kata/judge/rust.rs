//! Compiles a Rust attempt with bare `rustc`, and runs it under `harness.rs`.

use std::env::consts::EXE_SUFFIX;
use std::process::Command;

use super::attempt::Attempt;
use super::process::{Death, Harness};
use super::runner::{Enough, Fault, Run, Runner, Stop};
use super::rust_source::{self, ATTEMPT_FILE};
use crate::kata::value::Value;

const MAX_ERRORS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Build {
    /// Overflow panics, so that it can be reported.
    Checked,
    /// Overflow wraps, as on LeetCode.
    Wrapping,
}

pub struct Rust<'a> {
    harness: &'a Harness<'a>,
    attempt: &'a Attempt,
    build: Build,
    has_backtraces: bool,
}

impl<'a> Rust<'a> {
    /// The inner error is the learner's; the outer one is the machine's.
    pub fn compile(
        harness: &'a Harness<'a>,
        attempt: &'a Attempt,
        build: Build,
    ) -> Result<Result<Self, Fault>, String> {
        for (name, source) in rust_source::files(&attempt.source, harness.signature) {
            harness.scratch.write(&name, source)?;
        }
        Self { harness, attempt, build, has_backtraces: false }.run_rustc()
    }

    fn program(&self) -> String {
        format!("{:?}-{}{EXE_SUFFIX}", self.build, self.has_backtraces)
    }

    fn run_rustc(self) -> Result<Result<Self, Fault>, String> {
        let mut rustc = Command::new("rustc");
        rustc.current_dir(&self.harness.scratch.0).args(["main.rs", "-o", &self.program()]);
        rustc.args(["--edition=2024", "--color=never", "-Awarnings", "-Cpanic=abort"]);
        rustc.arg(format!("-Coverflow-checks={}", self.build == Build::Checked));
        rustc.args(match self.has_backtraces {
            true => &["-Cdebuginfo=1", "-Cforce-unwind-tables"][..],
            // Measured to be the quickest way to an optimised program.
            false => &["-Copt-level=1", "-Cstrip=symbols", "-Clto=off", "-Ccodegen-units=2"],
        });
        let cannot_run = |why: &str| {
            format!("cannot run rustc: {why}; install Rust with rustup and put it on PATH")
        };
        let output = rustc.output().map_err(|why| cannot_run(&why.to_string()))?;
        if output.status.success() {
            return Ok(Ok(self));
        }
        let messages = String::from_utf8_lossy(&output.stderr);
        let errors = self.learner_errors(&messages).ok_or_else(|| cannot_run(messages.trim()))?;
        Ok(Err(Fault::unplaced(errors)))
    }

    /// The compiler's messages about the learner's file, or `None` if the fault is not there.
    fn learner_errors(&self, messages: &str) -> Option<String> {
        let points_at = |error: &str, file: &str| error.contains(&format!("--> {file}"));
        let is_learners = |error: &&str| {
            error
                .lines()
                .find(|line| line.contains("--> "))
                .is_some_and(|line| points_at(line, ATTEMPT_FILE))
        };
        let errors: Vec<&str> = messages.split("\n\n").filter(is_learners).collect();
        if errors.is_empty() {
            let signature = self.harness.signature;
            let wanted = format!(
                "The file needs `impl {}` with:\n    {}",
                signature.class,
                signature.rust().replace('\n', "\n    ")
            );
            return (points_at(messages, "main.rs") || points_at(messages, "kata_"))
                .then_some(wanted);
        }
        let mut shown: Vec<String> =
            errors.iter().take(MAX_ERRORS).map(|error| without_harness(error)).collect();
        if errors.len() > MAX_ERRORS {
            shown.push(format!("… and {} more", errors.len() - MAX_ERRORS));
        }
        Some(
            shown
                .join("\n\n")
                .replace("kata_given::", "")
                .replace(ATTEMPT_FILE, &self.attempt.name),
        )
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
            rust_source::encode(arg, self.harness.signature, &mut words);
        }
        self.harness.scratch.write("inputs", words)?;
        let mut command = Command::new(self.harness.scratch.0.join(self.program()));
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
