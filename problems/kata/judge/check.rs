//! One check, from an attempt to its report.

use std::time::Duration;
use std::{panic, thread};

use super::attempt::Attempt;
use super::corpus::Corpus;
use super::investigate::Investigation;
use super::limits::TimeLimit;
use super::process::Harness;
use super::python::{self, Python};
use super::report::{Finding, Report, Symptom};
use super::round_trip::RoundTrip;
use super::runner::{Cost, Fault, Run, Runner, Stop, Warning};
use super::rust::{self, Build, Compiled, Rust};
use super::scratch::Scratch;
use super::trial::{DIAGNOSIS_TIME, Pass, Trial};
use super::{demands, progress};
use crate::kata::problem::{Case, Problem, Toolchain};
use crate::kata::value::{Args, Value};

/// Printing more than this on one case gets a warning.
const MUCH_PRINTING_BYTES: usize = 1 << 20;

/// What to run an attempt on.
pub enum Cases {
    /// All. A failure is shrunk and diagnosed.
    All,
    /// All, for the verdict and a failing case alone.
    Unexplained,
    /// The rows, with no shrinking and no diagnosis.
    #[allow(dead_code, reason = "it serves the tests")]
    Table,
    /// One row, for its verdict alone.
    #[allow(dead_code, reason = "it serves the tests")]
    Row(Case),
    /// One, with no shrinking and no diagnosis.
    Only(Case),
}

/// Compiles an attempt and checks it. An error is a fault of the set-up, never of the attempt.
pub fn check(
    problem: &Problem,
    attempt: &Attempt,
    cases: Cases,
    time_limit: impl Into<TimeLimit>,
) -> Result<Report, String> {
    let scratch = Scratch::new()?;
    let (_, report) = Judge::checking(&scratch, problem, attempt, cases, time_limit.into())?;
    Ok(report)
}

/// Whether this machine can run attempts in the language.
pub fn is_installed(toolchain: Toolchain) -> bool {
    match toolchain {
        Toolchain::Rust => rust::is_installed(),
        Toolchain::Python => python::is_installed(),
    }
}

impl Cases {
    fn corpus(&self, problem: &Problem, attempt: &Attempt) -> Result<Corpus, String> {
        match self {
            Self::All | Self::Unexplained => Corpus::of(problem, &attempt.source),
            Self::Table => Ok(Corpus::given(problem.table()?)),
            Self::Row(case) | Self::Only(case) => Ok(Corpus::given(vec![case.clone()])),
        }
    }
}

/// An attempt that is compiled once, and can then be checked many times.
pub struct Judge<'a> {
    pub harness: Harness<'a>,
    /// The cases of [`Self::checking`] that got an answer.
    pub measured: Vec<Measured>,
    /// What each answer of the last check took.
    costs: Vec<Cost>,
    attempt: &'a Attempt,
    program: Program<'a>,
    /// Where Rust overflowed. From then on the program is one that wraps, as on LeetCode.
    overflow: Option<Fault>,
}

pub struct Measured {
    pub case: Case,
    pub size: usize,
    pub cost: Cost,
}

enum Program<'a> {
    Ready(Box<dyn Runner + Send + 'a>),
    NotCompiled(Fault),
}

impl<'a> Judge<'a> {
    /// `scratch` must be this judge's alone.
    pub fn new(
        scratch: &'a Scratch,
        problem: &'a Problem,
        attempt: &'a Attempt,
        time_limit: impl Into<TimeLimit>,
    ) -> Result<Self, String> {
        let harness = Harness::new(scratch, problem, time_limit);
        let program = Program::of(harness, attempt, Build::Checked)?;
        Ok(Self {
            harness,
            measured: Vec::new(),
            costs: Vec::new(),
            attempt,
            program,
            overflow: None,
        })
    }

    /// A new judge, and its first report. The cases are made while the attempt compiles.
    pub fn checking(
        scratch: &'a Scratch,
        problem: &'a Problem,
        attempt: &'a Attempt,
        cases: Cases,
        time_limit: TimeLimit,
    ) -> Result<(Self, Report), String> {
        thread::scope(|scope| {
            let compiling = scope.spawn(|| Self::new(scratch, problem, attempt, time_limit));
            let corpus = cases.corpus(problem, attempt);
            let mut judge = compiling.join().unwrap_or_else(|panic| panic::resume_unwind(panic))?;
            let corpus = corpus?;
            let report = judge.report_on(&corpus, &cases)?;
            for (case, &cost) in corpus.cases.into_iter().zip(&judge.costs) {
                judge.measured.push(Measured { size: problem.size(&case.args), case, cost });
            }
            Ok((judge, report))
        })
    }

    /// `None` if the attempt did not compile.
    pub fn runner(&self) -> Option<&dyn Runner> {
        match &self.program {
            Program::Ready(runner) => Some(runner.as_ref()),
            Program::NotCompiled(_) => None,
        }
    }

    /// Its answer to every input, for code that is taken to be right.
    pub fn answers(&self, inputs: &[Args]) -> Result<Vec<Value>, String> {
        let runner = match &self.program {
            Program::Ready(runner) => runner,
            Program::NotCompiled(fault) => return Err(fault.message.clone()),
        };
        let inputs: Vec<&[Value]> = inputs.iter().map(Vec::as_slice).collect();
        let mut answers = Vec::new();
        while answers.len() < inputs.len() {
            let run = runner.run_all(&inputs[answers.len()..])?;
            if run.answers.is_empty() {
                return Err("it gives no answer to a legal input".into());
            }
            answers.extend(run.answers);
        }
        Ok(answers)
    }

    /// Each check runs in a fresh process.
    pub fn check(&mut self, cases: Cases) -> Result<Report, String> {
        let corpus = cases.corpus(self.harness.problem, self.attempt)?;
        self.report_on(&corpus, &cases)
    }

    fn report_on(&mut self, corpus: &Corpus, cases: &Cases) -> Result<Report, String> {
        let runner = match &self.program {
            Program::Ready(runner) => runner.as_ref(),
            Program::NotCompiled(fault) => {
                let finding = Finding::NotCompiled(fault.clone());
                return Ok(Report { finding, warnings: Vec::new(), remarks: Vec::new() });
            }
        };
        let trial = Trial { problem: self.harness.problem, harness: self.harness, runner };
        let patience = if matches!(cases, Cases::All) { DIAGNOSIS_TIME } else { Duration::ZERO };
        let pass = trial.run_corpus(corpus, patience)?;

        if let Some(Stop::Crash(fault)) = &pass.run.stop
            && self.overflow.is_none()
            && rust::is_overflow(fault)
        {
            let mut fault = fault.clone();
            place(&mut fault, runner, &corpus.cases[pass.run.answers.len()]);
            self.overflow = Some(fault);
            self.program = Program::of(self.harness, self.attempt, Build::Wrapping)?;
            return self.report_on(corpus, cases);
        }
        let finding = self.finding(trial, corpus, &pass, cases)?;
        let warnings = self.warnings(&pass.run);
        self.costs.clone_from(&pass.run.costs);
        drop_in_the_background(pass);
        Ok(Report { finding, warnings, remarks: Vec::new() })
    }

    fn finding(
        &self,
        trial: Trial,
        corpus: &Corpus,
        pass: &Pass,
        cases: &Cases,
    ) -> Result<Finding, String> {
        let run = &pass.run;
        let at = match pass.failing {
            Some(at) => at,
            None if matches!(cases, Cases::Row(_) | Cases::Only(_)) => 0,
            None => return Ok(Finding::PassedAll { case_count: run.answers.len() }),
        };
        let mut failure = match trial.finding(&corpus.cases[at], run, at)? {
            Finding::Failed(failure) => *failure,
            other => return Ok(other),
        };
        if matches!(cases, Cases::All) {
            let investigation = Investigation { trial, corpus, run, source: &self.attempt.source };
            failure = investigation.explain(failure, at)?;
        }
        // Both of these need a case that is known to fail in a process of its own.
        if matches!(cases, Cases::All | Cases::Only(_)) {
            if let Symptom::Crash(fault) = &mut failure.symptom {
                place(fault, trial.runner, &failure.case);
            }
            let signature = self.harness.signature;
            failure.demand = demands::broken(signature, trial.runner, self.attempt, &failure);
        }
        Ok(Finding::Failed(Box::new(failure)))
    }

    fn warnings(&self, run: &Run) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if let Some(fault) = &self.overflow {
            warnings.push(Warning::Overflow(fault.clone()));
        }
        // One failed statement often makes those after it fail, so the first is enough.
        let mut has_top_level = false;
        for warning in &run.warnings {
            let is_top_level = matches!(warning, Warning::TopLevel(_));
            if !(is_top_level && has_top_level) {
                warnings.push(warning.clone());
            }
            has_top_level |= is_top_level;
        }
        if run.most_printed > MUCH_PRINTING_BYTES && run.stop != Some(Stop::Output) {
            warnings.push(Warning::MuchPrinting(run.most_printed));
        }
        warnings
    }
}

impl Drop for Judge<'_> {
    fn drop(&mut self) {
        drop_in_the_background(std::mem::take(&mut self.measured));
    }
}

impl<'a> Program<'a> {
    fn of(harness: Harness<'a>, attempt: &'a Attempt, build: Build) -> Result<Self, String> {
        match attempt.toolchain {
            Toolchain::Python => {
                progress::set("loading");
                Ok(Self::ready(harness, Python::new(harness, attempt)?))
            }
            Toolchain::Rust => {
                progress::set("compiling");
                match Rust::compile(harness, attempt, build)? {
                    Compiled::Ready(rust) => Ok(Self::ready(harness, rust)),
                    Compiled::Refused(fault) => Ok(Self::NotCompiled(fault)),
                }
            }
        }
    }

    fn ready(harness: Harness<'a>, runner: impl Runner + Send + 'a) -> Self {
        Self::Ready(Box::new(RoundTrip::around(runner, harness.signature)))
    }
}

/// Freeing a million values takes long enough to be noticed, and the verdict need not wait for it.
fn drop_in_the_background(values: impl Send + 'static) {
    let _ = thread::Builder::new().spawn(move || drop(values));
}

/// Finds the learner's line for a crash that came without one.
fn place(fault: &mut Fault, runner: &dyn Runner, case: &Case) {
    if fault.lines.is_empty() {
        fault.lines = runner.locate(&case.args);
    }
}
