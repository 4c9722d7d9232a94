//! Judges an attempt. It returns a [`Report`] and prints nothing.

mod attempt;
mod capture;
mod corpus;
mod demands;
mod diagnose;
// Mounted only to be linted: it is compiled with each attempt, not with this crate.
#[cfg(clippy)]
#[allow(dead_code)]
mod harness;
mod literals;
mod observe;
mod process;
mod python;
mod report;
mod round_trip;
mod runner;
mod rust;
mod rust_source;
mod scratch;
mod shrink;
mod trial;

use std::thread;
use std::time::Duration;

pub use attempt::{Attempt, Toolchain};
pub use process::{MEMORY_MIB, OUTPUT_MIB};
pub use report::{Leak, Report, Verdict};
pub use runner::Fault;

use super::problem::{Case, Problem};
use corpus::Corpus;
use process::Harness;
use python::Python;
use round_trip::RoundTrip;
use runner::{Run, Runner, Stop};
use rust::{Build, Rust};
use scratch::Scratch;
use trial::Trial;

/// The time for one case: several times what a cubic 221 needs, and far less than a brute force.
pub fn default_time_limit(toolchain: Toolchain) -> Duration {
    Duration::from_secs(match toolchain {
        Toolchain::Rust => 2,
        Toolchain::Python => 10,
    })
}

/// What to run an attempt on.
pub enum Cases {
    All,
    /// The rows, with no shrinking and no diagnosis.
    #[cfg_attr(not(test), expect(dead_code, reason = "it serves the tests of the notes"))]
    Table,
    /// One, with no shrinking and no diagnosis.
    Only(Case),
}

/// An error is a fault of the set-up, never of the attempt.
pub fn check(
    problem: &Problem,
    attempt: &Attempt,
    cases: Cases,
    time_limit: Duration,
) -> Result<Report, String> {
    let scratch = Scratch::new()?;
    let harness = Harness { scratch: &scratch, signature: &problem.signature, time_limit };
    let is_full = matches!(cases, Cases::All);
    let gather = || match cases {
        Cases::All => Corpus::of(problem, &literals::of(&attempt.source)),
        Cases::Table => Corpus::table(problem),
        Cases::Only(case) => Ok(Corpus::single(case)),
    };
    let conclude = |trial: Trial, run: Run| {
        let mut report = if is_full {
            trial.investigate(&run, &attempt.source)?
        } else {
            trial.first_look(&run).0
        };
        if let (Some(fault), Some(case), Some(Stop::Crash(_))) =
            (&mut report.fault, &report.case, &run.stop)
        {
            place(fault, trial.runner, case);
        }
        report.demand = demands::broken(&trial, attempt, &report);
        Ok(report)
    };

    if attempt.toolchain == Toolchain::Python {
        let runner = RoundTrip::around(Python::new(&harness, attempt)?, &problem.signature);
        let trial = Trial { problem, corpus: &gather()?, runner: &runner };
        let run = trial.run_corpus()?;
        return conclude(trial, run);
    }

    let (compiled, corpus) = thread::scope(|scope| {
        let compiling = scope.spawn(|| Rust::compile(&harness, attempt, Build::Checked));
        let corpus = gather();
        (compiling.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), corpus)
    });
    let (mut compiled, corpus, mut overflow) = (compiled?, corpus?, None);
    loop {
        let runner = match compiled {
            Ok(runner) => RoundTrip::around(runner, &problem.signature),
            Err(errors) => return Ok(Report::stopped(Stop::Compile(errors))),
        };
        let trial = Trial { problem, corpus: &corpus, runner: &runner };
        match trial.run_corpus()? {
            Run { stop: Some(Stop::Crash(mut fault)), answers, .. }
                if overflow.is_none() && rust::is_overflow(&fault) =>
            {
                place(&mut fault, &runner, &corpus.cases[answers.len()]);
                overflow = Some(fault);
                compiled = Rust::compile(&harness, attempt, Build::Wrapping)?;
            }
            run => return Ok(Report { overflow, ..conclude(trial, run)? }),
        }
    }
}

fn place(fault: &mut Fault, runner: &dyn Runner, case: &Case) {
    if fault.lines.is_empty() {
        fault.lines = runner.locate(&case.args);
    }
}
