//! Compiles a Rust attempt with bare `rustc`, and runs it under `harness.rs`.

mod body;
mod call;
mod errors;
mod gather;
// Mounted only to be linted: they are compiled with each attempt, not with this crate.
#[cfg(clippy)]
#[allow(dead_code)]
mod harness;
#[cfg(clippy)]
#[allow(dead_code)]
mod prints;
pub mod rustc;
pub mod source;

use std::process::Command;
use std::time::Duration;

pub use rustc::{Build, Edition, is_installed};

use super::attempt::Attempt;
use super::dialect::Dialect;
use super::process::{Death, Harness};
use super::runner::{Enough, Fault, Run, Runner, Stop, Warning};
use crate::kata::value::Value;
use rustc::{Options, Outcome};
use source::ATTEMPT_FILE;

const LEAST_COMPILE_TIME: Duration = Duration::from_secs(10);

pub struct Rust<'a> {
    harness: Harness<'a>,
    options: Options,
    remarks: Vec<Warning>,
}

pub enum Compiled<'a> {
    Ready(Rust<'a>),
    /// The learner's compile error.
    Refused(Fault),
}

impl<'a> Rust<'a> {
    /// An error is the machine's.
    pub fn compile(
        harness: Harness<'a>,
        attempt: &Attempt,
        build: Build,
    ) -> Result<Compiled<'a>, String> {
        // An error is always shown in the code as the learner wrote it.
        if let Some(gathering) = gather::with_gathered_prints(attempt)
            && let Compiled::Ready(rust) = Self::compile_as_written(harness, &gathering, build)?
        {
            return Ok(Compiled::Ready(rust));
        }
        Self::compile_as_written(harness, attempt, build)
    }

    /// Code that edition 2024 refuses is tried again as 2021.
    fn compile_as_written(
        harness: Harness<'a>,
        attempt: &Attempt,
        build: Build,
    ) -> Result<Compiled<'a>, String> {
        source::write(harness.scratch, harness.signature, attempt)?;
        let mut refusals = Vec::new();
        for edition in [Edition::Rust2024, Edition::Rust2021] {
            let mut rust = Self::unbuilt(harness, build, edition);
            match rust.build()? {
                Outcome::Built => {
                    rust.add_remarks(attempt);
                    return Ok(Compiled::Ready(rust));
                }
                Outcome::OutOfTime => return Ok(Compiled::Refused(rust.out_of_time())),
                Outcome::Refused(messages) => refusals.push(messages),
            }
        }
        // The edition that it was written for is the one that finds less to refuse.
        refusals.sort_by_key(|messages| errors::in_attempt(messages).len());
        Ok(Compiled::Refused(errors::fault(&refusals[0], harness.signature, attempt)))
    }

    /// For a crate that is in the folder already. It can run once [`Self::build`] has built it.
    pub fn unbuilt(harness: Harness<'a>, build: Build, edition: Edition) -> Self {
        let options = Options { build, edition, has_backtraces: false };
        Self { harness, options, remarks: Vec::new() }
    }

    pub fn build(&self) -> Result<Outcome, String> {
        rustc::compile(self.harness.scratch, self.options, self.compile_time())
    }

    fn compile_time(&self) -> Duration {
        LEAST_COMPILE_TIME.max(10 * self.harness.time_limit)
    }

    fn out_of_time(&self) -> Fault {
        Fault::unplaced(format!(
            "It did not compile within {} s.\nLook for a constant or a macro that never ends. The \
             limit is ten times --time-limit.",
            self.compile_time().as_secs()
        ))
    }

    fn add_remarks(&mut self, attempt: &Attempt) {
        self.remarks = Dialect::of(self.harness.signature, attempt).remarks(attempt);
        if self.options.edition == Edition::Rust2021 {
            let remark = "It was compiled as Rust edition 2021, since edition 2024 refuses it.";
            self.remarks.push(Warning::Remark(remark.into()));
        }
    }

    /// Runs with `explain` in the place of the usual reading of a panic.
    fn run_with(
        &self,
        inputs: &[&[Value]],
        enough: Enough,
        explain: &dyn Fn(Death) -> Option<Stop>,
    ) -> Result<Run, String> {
        let Harness { scratch, signature, .. } = self.harness;
        let mut bytes = Vec::new();
        for arg in inputs.iter().copied().flatten() {
            source::encode(arg, signature, &mut bytes);
        }
        scratch.write("inputs", bytes)?;
        let mut command = Command::new(scratch.path.join(self.options.program()));
        command.env("RUST_BACKTRACE", if self.options.has_backtraces { "1" } else { "0" });
        self.harness.run(command, inputs, enough, explain, &cannot_start)
    }
}

impl Runner for Rust<'_> {
    fn run(&self, inputs: &[&[Value]], enough: Enough) -> Result<Run, String> {
        let mut run = self.run_with(inputs, enough, &explain)?;
        run.warnings.extend(self.remarks.iter().cloned());
        Ok(run)
    }

    /// A panic inside the standard library, as in `sum()`, needs a slower build to find its caller.
    fn locate(&self, input: &[Value]) -> Vec<usize> {
        let options = Options { has_backtraces: true, ..self.options };
        let slow = Self { harness: self.harness, options, remarks: Vec::new() };
        if !matches!(slow.build(), Ok(Outcome::Built)) {
            return Vec::new();
        }
        let backtrace = slow.run_with(&[input], &mut |_, _| false, &|_| None);
        backtrace.ok().and_then(|run| learner_line(&run.printed)).into_iter().collect()
    }
}

fn cannot_start(why: String) -> String {
    format!("cannot run the compiled attempt: {why}; set TMPDIR to a folder that allows programs")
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
