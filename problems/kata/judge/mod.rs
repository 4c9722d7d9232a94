//! Judges an attempt. It returns a [`Report`] and prints nothing.

mod attempt;
mod capture;
pub mod corpus;
mod demands;
mod diagnose;
pub mod dialect;
pub mod hints;
mod lexer;
mod literals;
mod observe;
pub mod process;
pub mod progress;
pub mod python;
mod refute;
pub mod report;
mod round_trip;
pub mod runner;
pub mod rust;
pub mod scratch;
mod shrink;
mod symmetry;
mod trial;

use std::thread;
use std::time::Duration;

pub use attempt::Attempt;
pub use process::{MEMORY_MIB, OUTPUT_MIB};
pub use report::{Leak, Report};
pub use runner::Fault;

pub use super::problem::{Toolchain, Verdict};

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

/// Whether this machine can run attempts in the language.
pub fn is_installed(toolchain: Toolchain) -> bool {
    match toolchain {
        Toolchain::Rust => rust::is_installed(),
        Toolchain::Python => python::is_installed(),
    }
}

/// What to run an attempt on.
pub enum Cases {
    All,
    /// All, for the verdict and a failing case alone.
    Unexplained,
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
    let (scratch, signature) = (Scratch::new()?, &problem.signature);
    let read = &|args: &[_], text: &str| signature.read_answer_to(args, text);
    let harness = Harness { scratch: &scratch, signature, time_limit, read };
    let is_explained = matches!(cases, Cases::All);
    let gather = || match cases {
        Cases::All | Cases::Unexplained => Corpus::of(problem, &attempt.source),
        Cases::Table => Corpus::table(problem),
        Cases::Only(case) => Ok(Corpus::single(case)),
    };
    let prepare = |build| -> Result<Result<Box<dyn Runner + Send>, Fault>, String> {
        Ok(match attempt.toolchain {
            Toolchain::Python => {
                Ok(Box::new(RoundTrip::around(Python::new(harness, attempt)?, signature)))
            }
            Toolchain::Rust => Rust::compile(harness, attempt, build)?
                .map(|rust| Box::new(RoundTrip::around(rust, signature)) as _),
        })
    };

    progress::set(if attempt.toolchain == Toolchain::Rust { "compiling" } else { "loading" });
    let (prepared, corpus) = thread::scope(|scope| {
        let preparing = scope.spawn(|| prepare(Build::Checked));
        let corpus = gather();
        (preparing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), corpus)
    });
    let (mut prepared, mut corpus, mut overflow) = (prepared?, corpus?, None);
    loop {
        let runner = match &prepared {
            Ok(runner) => runner.as_ref(),
            Err(errors) => return Ok(Report::stopped(Stop::Compile(errors.clone()))),
        };
        let trial = Trial { problem, corpus: &corpus, runner, time_limit };
        match trial.run_corpus()? {
            Err(affordable) => corpus = corpus.thinned(problem, affordable)?,
            Ok(Run { stop: Some(Stop::Crash(mut fault)), answers, .. })
                if overflow.is_none() && rust::is_overflow(&fault) =>
            {
                place(&mut fault, runner, &corpus.cases[answers.len()]);
                overflow = Some(fault);
                prepared = prepare(Build::Wrapping)?;
            }
            Ok(run) => {
                let mut report = if is_explained {
                    trial.investigate(&run, &attempt.source)?
                } else {
                    trial.first_look(&run).0
                };
                if let (Some(fault), Some(case), Some(Stop::Crash(_))) =
                    (&mut report.fault, &report.case, &run.stop)
                {
                    place(fault, runner, case);
                }
                report.demand = demands::broken(&trial, attempt, &report);
                return Ok(Report { overflow, ..report });
            }
        }
    }
}

fn place(fault: &mut Fault, runner: &dyn Runner, case: &Case) {
    if fault.lines.is_empty() {
        fault.lines = runner.locate(&case.args);
    }
}
