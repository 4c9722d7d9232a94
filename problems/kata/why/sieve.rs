//! Runs many edited versions on a few cases, then the survivors on more.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::edit::Edit;
use super::{tool, whole};
use crate::kata::judge::corpus::Corpus;
use crate::kata::judge::process::Harness;
use crate::kata::judge::runner::Runner;
use crate::kata::judge::rust::{Rust, source};
use crate::kata::judge::{Attempt, Toolchain, Verdict};
use crate::kata::problem::{Case, Problem};
use crate::kata::value::{Args, Value};

/// How many small cases each round takes.
const ROUNDS: [usize; 3] = [5, 30, 200];
const SLIP_CASES: usize = 1000;
const SLIP_PATIENCE: Duration = Duration::from_secs(3);
const LARGEST_TINY_CASE: usize = 20;
const LARGEST_QUICK_CASE: usize = 200;
/// The milliseconds that a version gets for a small case, and for a large one.
const QUICK: i64 = 25;
const PATIENT: i64 = 400;
/// For the small case of an endless loop, on which most versions loop too.
const HASTY: i64 = 2;
/// Errors of syntax hide errors of type, and those may hide errors of borrowing.
const MOST_COMPILATIONS: usize = 4;

pub struct Sieve<'a> {
    pub problem: &'a Problem,
    pub harness: Harness<'a>,
    pub attempt: &'a Attempt,
    pub corpus: &'a Corpus,
    pub failing: &'a Case,
    pub verdict: Verdict,
}

/// A program that has the versions in it.
pub struct Versions<'a> {
    runner: Box<dyn Runner + 'a>,
    pub alive: Vec<Edit>,
    /// How many the deadline dropped.
    pub untried: usize,
    deadline: Instant,
}

impl<'a> Sieve<'a> {
    pub fn passing_small_cases(&self, edits: Vec<Edit>) -> Result<Vec<Edit>, String> {
        let Some(mut versions) = self.sifted(edits, Instant::now() + SLIP_PATIENCE)? else {
            return Ok(Vec::new());
        };
        versions.alive.truncate(3);
        self.keep_passing(&mut versions, &self.sample(SLIP_CASES))?;
        Ok(versions.alive)
    }

    /// The versions that pass the failing case and some hundreds of small ones, if any compile.
    pub fn sifted(
        &self,
        edits: Vec<Edit>,
        deadline: Instant,
    ) -> Result<Option<Versions<'a>>, String> {
        let Some(mut versions) = self.built(edits, deadline)? else { return Ok(None) };
        let mut rounds = ROUNDS.map(|count| self.sample(count)).to_vec();
        // A large case is dear, so it waits until few are left.
        rounds.insert(if self.is_quick(self.failing) { 0 } else { 2 }, vec![self.failing]);
        for cases in rounds {
            self.keep_passing(&mut versions, &cases)?;
        }
        Ok(Some(versions))
    }

    pub fn is_quick(&self, case: &Case) -> bool {
        self.problem.size(&case.args) <= LARGEST_QUICK_CASE
    }

    /// Whether the attempt answers the failing case, or would if it did not loop.
    pub fn is_fast_enough(&self) -> bool {
        matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            || self.is_quick(self.failing)
    }

    /// Small cases, evenly spread and ending with the largest.
    pub fn sample(&self, count: usize) -> Vec<&'a Case> {
        let small = &self.corpus.cases[..self.corpus.small_count];
        small.iter().rev().step_by(small.len().div_ceil(count).max(1)).rev().collect()
    }

    fn built(
        &self,
        mut alive: Vec<Edit>,
        deadline: Instant,
    ) -> Result<Option<Versions<'a>>, String> {
        for _ in 0..MOST_COMPILATIONS {
            if alive.is_empty() {
                break;
            } else if self.attempt.toolchain == Toolchain::Python {
                let runner = Box::new(tool(self.harness, self.attempt, "versions")?);
                return Ok(Some(Versions { runner, alive, untried: 0, deadline }));
            }
            let sources: Vec<_> =
                alive.iter().map(|edit| (edit.number, edit.applied(self.attempt).source)).collect();
            for (name, text) in source::files_of_many(&sources, self.harness.signature) {
                self.harness.scratch.write(&name, text)?;
            }
            let limit = if self.is_quick(self.failing) { 2 * QUICK } else { PATIENT };
            let harness =
                Harness { time_limit: Duration::from_millis(limit as u64), ..self.harness };
            match Rust::compile_written(harness, self.attempt)? {
                Ok(rust) => {
                    return Ok(Some(Versions {
                        runner: Box::new(rust),
                        alive,
                        untried: 0,
                        deadline,
                    }));
                }
                Err(errors) => {
                    let number =
                        |line: &str| line.strip_prefix('v')?.split_once(".rs:")?.0.parse().ok();
                    let broken: HashSet<usize> = errors.lines().filter_map(number).collect();
                    alive.retain(|edit| !broken.is_empty() && !broken.contains(&edit.number));
                }
            }
        }
        Ok(None)
    }

    /// Those that the deadline cuts off are dropped too, unless they are already few.
    pub fn keep_passing(&self, versions: &mut Versions, cases: &[&Case]) -> Result<(), String> {
        let (runner, mut waiting) = (&versions.runner, std::mem::take(&mut versions.alive));
        let deadline = versions.deadline.max(Instant::now() + Duration::from_millis(300));
        while !waiting.is_empty() && !cases.is_empty() && Instant::now() < deadline {
            // Few at a time where one's crash ends the process, as the inputs are written afresh.
            let most = if self.attempt.toolchain == Toolchain::Rust { 200 } else { 20_000 };
            let cells: usize =
                cases.iter().map(|case| self.problem.size(&case.args).div_ceil(50)).sum();
            let batch = &waiting[..waiting.len().min((most / cells.max(1)).max(1))];
            let inputs: Vec<Args> = batch
                .iter()
                .flat_map(|edit| cases.iter().map(|case| self.input(edit, case)))
                .collect();
            let mut is_right = Vec::new();
            runner.run(
                &inputs.iter().map(Vec::as_slice).collect::<Vec<_>>(),
                &mut |at, answer| {
                    is_right.push(self.problem.accepts(cases[at % cases.len()], answer));
                    Instant::now() > deadline
                },
            )?;
            // The one that stopped the run counts as done, and as failed.
            let done = batch.len().min(is_right.len() / cases.len() + 1);
            let mut results = is_right.chunks_exact(cases.len());
            let passed = waiting
                .drain(..done)
                .filter(|_| results.next().is_some_and(|all| !all.contains(&false)));
            versions.alive.extend(passed);
        }
        versions.untried += waiting.len();
        Ok(())
    }

    fn input(&self, edit: &Edit, case: &Case) -> Args {
        let mut input = vec![Value::Int(edit.number as i64)];
        if self.attempt.toolchain == Toolchain::Python {
            let loops =
                self.verdict == Verdict::TimeLimitExceeded && case.args == self.failing.args;
            input.push(Value::Int(match self.problem.size(&case.args) {
                ..=LARGEST_TINY_CASE if loops => HASTY,
                ..=LARGEST_QUICK_CASE => QUICK,
                _ => PATIENT,
            }));
        }
        input.extend(whole(self.problem, case));
        input
    }
}
