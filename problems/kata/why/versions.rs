//! Runs many edited versions of an attempt on the same cases.

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::time::Duration;

use super::edit::Edit;
use super::score::{Crash, Outcome};
use super::tool::{COST_OF_A_TOOL, Tool, whole_input};
use crate::kata::judge::Attempt;
use crate::kata::judge::process::Harness;
use crate::kata::judge::runner::{Runner, Stop};
use crate::kata::judge::rust::source::{self, Version};
use crate::kata::judge::rust::{Build, Edition, Rust, rustc};
use crate::kata::problem::{Case, Problem, Toolchain};
use crate::kata::value::{Args, Value};

const LARGEST_QUICK_CASE: usize = 200;
/// The time that a version gets for a small case, and for a large one.
const QUICK: Duration = Duration::from_millis(25);
const PATIENT: Duration = Duration::from_millis(400);
/// A hasty run allows this, and a little more for each value of the input.
const HASTY: Duration = Duration::from_millis(2);
const HASTY_FOR_A_VALUE: Duration = Duration::from_micros(100);
/// This ends a Python version that is stuck where its own timer cannot interrupt it.
const STUCK: Duration = Duration::from_secs(1);
/// For reading an answer and comparing it.
const COST_OF_A_BYTE: Duration = Duration::from_nanos(200);
const COST_OF_A_RUST_PROCESS: Duration = Duration::from_millis(3);
/// Errors of syntax hide errors of type, and those may hide errors of borrowing. One more
/// compilation may go on finding the edition.
const MOST_COMPILATIONS: usize = 5;
/// The number of the version with no edit.
const UNEDITED: usize = u32::MAX as usize;

/// Most edits are wrong and many loop for ever, so the first look at them is hasty.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Hasty,
    Careful,
}

/// A program with a version for each edit. A version's number is the index of its edit.
pub struct Versions<'a> {
    harness: Harness<'a>,
    toolchain: Toolchain,
    runner: Box<dyn Runner + 'a>,
    /// Those that compile.
    pub numbers: Vec<usize>,
}

/// What one version did on each case.
pub struct Tried {
    pub number: usize,
    pub outcomes: Vec<Outcome>,
}

pub fn is_quick(problem: &Problem, case: &Case) -> bool {
    problem.size(&case.args) <= LARGEST_QUICK_CASE
}

impl Pace {
    /// After this many calls that do not end, or that end its process, a version is given up.
    fn most_failures(self) -> usize {
        if self == Self::Hasty { 1 } else { 5 }
    }

    fn time_for(self, problem: &Problem, case: &Case) -> Duration {
        match self {
            _ if !is_quick(problem, case) => PATIENT,
            Self::Hasty => HASTY + HASTY_FOR_A_VALUE * problem.size(&case.args) as u32,
            Self::Careful => QUICK,
        }
    }
}

impl<'a> Versions<'a> {
    /// It lasts until the harness's folder is next used. `largest` is the dearest case to be run.
    pub fn of(
        harness: Harness<'a>,
        attempt: &'a Attempt,
        edits: &[Edit],
        largest: &Case,
    ) -> Result<Self, String> {
        let toolchain = attempt.toolchain;
        let mut numbers: Vec<usize> = (0..edits.len()).collect();
        let runner: Box<dyn Runner> = match toolchain {
            Toolchain::Python => {
                harness.scratch.write("versions", records(edits))?;
                Box::new(Tool::Versions.runner(Harness { time_limit: STUCK, ..harness }, attempt)?)
            }
            Toolchain::Rust => {
                let time_limit = Pace::Careful.time_for(harness.problem, largest);
                Box::new(compile(Harness { time_limit, ..harness }, attempt, edits, &mut numbers)?)
            }
        };
        Ok(Self { harness, toolchain, runner, numbers })
    }

    /// Runs these versions in turn, until the harness's folder has spent `budget`.
    pub fn run(
        &self,
        numbers: &[usize],
        cases: &[&Case],
        pace: Pace,
        budget: Duration,
    ) -> Result<Vec<Tried>, String> {
        let mut tried = Vec::new();
        while tried.len() < numbers.len() && self.harness.scratch.spent() < budget {
            let waiting = &numbers[tried.len()..];
            let batch = match self.toolchain {
                Toolchain::Python => self.run_python(waiting, cases, pace, budget)?,
                Toolchain::Rust => vec![self.run_rust(waiting[0], cases, pace)?],
            };
            for (&number, mut outcomes) in waiting.iter().zip(batch) {
                outcomes.resize(cases.len(), Outcome::Unanswered);
                tried.push(Tried { number, outcomes });
            }
        }
        Ok(tried)
    }

    /// The outcomes of the first few versions. One that ends the process is the last.
    fn run_python(
        &self,
        numbers: &[usize],
        cases: &[&Case],
        pace: Pace,
        budget: Duration,
    ) -> Result<Vec<Vec<Outcome>>, String> {
        let Harness { scratch, problem, .. } = self.harness;
        let mut opening = vec![Value::Int(pace.most_failures() as i64)];
        for case in cases {
            let milliseconds = pace.time_for(problem, case).as_millis();
            let mut given = after_number(longest_answer(case), problem, case);
            given.insert(0, Value::Int(milliseconds as i64));
            opening.push(Value::List(given));
        }
        let mut inputs = vec![opening];
        inputs.extend(numbers.iter().map(|&number| vec![Value::Int(number as i64)]));
        let inputs: Vec<&[Value]> = inputs.iter().map(Vec::as_slice).collect();

        scratch.write("outcomes", "")?;
        let run = self.runner.run(&inputs, &mut |_, _| scratch.spent() > budget)?;
        scratch.spend(COST_OF_A_TOOL);
        let written = fs::read(scratch.path.join("outcomes")).unwrap_or_default();
        scratch.spend(COST_OF_A_BYTE * written.len() as u32);
        let mut batch = Vec::new();
        for line in String::from_utf8_lossy(&written).lines().take(run.answers.len().max(1) - 1) {
            let fields = line.split('\t').zip(cases);
            batch.push(fields.map(|(field, case)| read_outcome(problem, case, field)).collect());
        }
        if run.stop.is_some() {
            batch.push(Vec::new());
        }
        Ok(batch)
    }

    fn run_rust(&self, number: usize, cases: &[&Case], pace: Pace) -> Result<Vec<Outcome>, String> {
        let Harness { scratch, problem, .. } = self.harness;
        let inputs: Vec<Args> =
            cases.iter().map(|case| after_number(number, problem, case)).collect();
        let inputs: Vec<&[Value]> = inputs.iter().map(Vec::as_slice).collect();
        let mut outcomes = Vec::new();
        for _ in 0..pace.most_failures() {
            let run = self.runner.run_all(&inputs[outcomes.len()..])?;
            scratch.spend(COST_OF_A_RUST_PROCESS);
            for answer in run.answers {
                outcomes.push(Outcome::of(problem, cases[outcomes.len()], answer));
            }
            match run.stop {
                Some(Stop::Crash(fault)) => {
                    let line = fault.lines.last().copied().unwrap_or(0);
                    outcomes.push(Outcome::Crash(Crash { kind: "panic".into(), line }));
                }
                Some(_) => outcomes.push(Outcome::Unanswered),
                None => {}
            }
            if outcomes.len() >= cases.len() {
                break;
            }
        }
        Ok(outcomes)
    }
}

/// An answer far longer than the right one is wrong, and would be dear to read.
fn longest_answer(case: &Case) -> usize {
    500 + 4 * case.expected.to_string().len()
}

fn after_number(number: usize, problem: &Problem, case: &Case) -> Args {
    let mut input = vec![Value::Int(number as i64)];
    input.extend(whole_input(problem, case));
    input
}

/// `versions.py` describes these, and the fields that [`read_outcome`] reads.
fn records(edits: &[Edit]) -> String {
    let mut records = String::new();
    for edit in edits {
        let _ = write!(records, "{} {}", edit.old.start, edit.old.end);
        for line in &edit.new {
            let _ = write!(records, "\n{line}");
        }
        records.push('\0');
    }
    records
}

fn read_outcome(problem: &Problem, case: &Case, field: &str) -> Outcome {
    match field.split_at_checked(1) {
        Some(("=", text)) => {
            Outcome::of(problem, case, problem.signature.read_answer_to(&case.args, text))
        }
        Some(("!", crash)) => {
            let (kind, line) = crash.split_once(' ').unwrap_or((crash, ""));
            Outcome::Crash(Crash { kind: kind.into(), line: line.parse().unwrap_or(0) })
        }
        _ => Outcome::Unanswered,
    }
}

/// Builds one program of the Rust versions, and drops the numbers of those that do not compile.
fn compile<'a>(
    harness: Harness<'a>,
    attempt: &Attempt,
    edits: &[Edit],
    numbers: &mut Vec<usize>,
) -> Result<Rust<'a>, String> {
    let mut edition = Edition::Rust2024;
    for _ in 0..MOST_COMPILATIONS {
        let mut versions = vec![Version { number: UNEDITED, attempt: attempt.clone() }];
        for &number in numbers.iter() {
            versions.push(Version { number, attempt: edits[number].applied(attempt) });
        }
        source::write_many(harness.scratch, harness.signature, &versions)?;
        let rust = Rust::unbuilt(harness, Build::Unoptimised, edition);
        let broken: HashSet<usize> = match rust.build()? {
            rustc::Outcome::Built => return Ok(rust),
            rustc::Outcome::Refused(errors) => {
                errors.lines().filter_map(source::version_blamed).collect()
            }
            rustc::Outcome::OutOfTime => break,
        };
        if broken.contains(&UNEDITED) && edition == Edition::Rust2024 {
            edition = Edition::Rust2021;
            continue;
        }
        let count_before = numbers.len();
        numbers.retain(|number| !broken.contains(number));
        if numbers.is_empty() || numbers.len() == count_before {
            break;
        }
    }
    numbers.clear();
    Ok(Rust::unbuilt(harness, Build::Unoptimised, edition))
}
