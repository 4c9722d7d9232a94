//! Runs many edited versions on a few cases, then the survivors on more.

use std::collections::HashSet;
use std::mem;
use std::time::Duration;

use super::edit::Edit;
use super::tool::{Tool, whole_input};
use crate::kata::judge::Attempt;
use crate::kata::judge::corpus::Corpus;
use crate::kata::judge::process::Harness;
use crate::kata::judge::runner::Runner;
use crate::kata::judge::rust::rustc::Outcome;
use crate::kata::judge::rust::source::{self, Version};
use crate::kata::judge::rust::{Build, Edition, Rust};
use crate::kata::problem::{Case, Toolchain, Verdict};
use crate::kata::value::{Args, Value};

/// How many small cases each round takes.
const ROUNDS: [usize; 3] = [5, 30, 200];
const SLIP_CASES: usize = 1000;
const SLIP_BUDGET: Duration = Duration::from_secs(3);
const MOST_SLIPS: usize = 3;
/// What a round may spend even when the budget is gone, so that a few survivors are not dropped.
const LEAST_FOR_A_ROUND: Duration = Duration::from_millis(300);
/// What a process is charged for starting, beyond the time of its calls.
const COST_OF_A_PROCESS: Duration = Duration::from_millis(10);
const LARGEST_TINY_CASE: usize = 20;
const LARGEST_QUICK_CASE: usize = 200;
/// The time that a version gets for a small case, and for a large one.
const QUICK: Duration = Duration::from_millis(25);
const PATIENT: Duration = Duration::from_millis(400);
/// For the small case of an endless loop, on which most versions loop too.
const HASTY: Duration = Duration::from_millis(2);
/// Errors of syntax hide errors of type, and those may hide errors of borrowing. One more
/// compilation may go on finding the edition.
const MOST_COMPILATIONS: usize = 5;
/// The number of the version with no edit.
const UNEDITED: usize = u32::MAX as usize;

pub struct Sieve<'a> {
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
    /// How many were dropped because the budget ran out.
    pub untried: usize,
    /// The most that [`Sieve::spent`] should come to.
    budget: Duration,
}

impl<'a> Sieve<'a> {
    /// The CPU time that has gone on edited versions.
    pub fn spent(&self) -> Duration {
        self.harness.scratch.spent()
    }

    pub fn first_passing_small_cases(&self, edits: Vec<Edit>) -> Result<Option<Edit>, String> {
        let Some(mut versions) = self.sifted(edits, SLIP_BUDGET)? else { return Ok(None) };
        versions.alive.truncate(MOST_SLIPS);
        self.keep_passing(&mut versions, &self.sample(SLIP_CASES))?;
        Ok(versions.alive.into_iter().next())
    }

    /// The versions that pass the failing case and some hundreds of small ones, if any compile.
    pub fn sifted(
        &self,
        mut alive: Vec<Edit>,
        budget: Duration,
    ) -> Result<Option<Versions<'a>>, String> {
        let runner: Box<dyn Runner> = match self.attempt.toolchain {
            Toolchain::Python => Box::new(Tool::Versions.runner(self.harness, self.attempt)?),
            Toolchain::Rust => match self.compile(&mut alive)? {
                Some(rust) => Box::new(rust),
                None => return Ok(None),
            },
        };
        let mut versions = Versions { runner, alive, untried: 0, budget };
        let mut rounds = ROUNDS.map(|count| self.sample(count)).to_vec();
        // A large case is dear, so it waits until few are left.
        rounds.insert(if self.is_quick(self.failing) { 0 } else { 2 }, vec![self.failing]);
        for cases in rounds {
            self.keep_passing(&mut versions, &cases)?;
        }
        Ok(Some(versions))
    }

    pub fn is_quick(&self, case: &Case) -> bool {
        self.size(case) <= LARGEST_QUICK_CASE
    }

    /// Whether the attempt answers the failing case, or would if it did not loop.
    pub fn is_fast_enough(&self) -> bool {
        matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            || self.is_quick(self.failing)
    }

    /// Drops the versions that fail any of the cases, and those that the budget does not reach.
    pub fn keep_passing(&self, versions: &mut Versions, cases: &[&Case]) -> Result<(), String> {
        if cases.is_empty() {
            return Ok(());
        }
        let budget = versions.budget.max(self.spent() + LEAST_FOR_A_ROUND);
        let batch_size = self.batch_size(cases);
        let mut waiting = mem::take(&mut versions.alive);
        while !waiting.is_empty() && self.spent() < budget {
            let batch = &waiting[..waiting.len().min(batch_size)];
            let passes = self.passes(&*versions.runner, batch, cases, budget)?;
            for (edit, has_passed) in waiting.drain(..passes.len()).zip(passes) {
                if has_passed {
                    versions.alive.push(edit);
                }
            }
        }
        versions.untried += waiting.len();
        Ok(())
    }

    /// Whether each of the first few edits passes every case. One that ends the process is the last.
    fn passes(
        &self,
        runner: &dyn Runner,
        edits: &[Edit],
        cases: &[&Case],
        budget: Duration,
    ) -> Result<Vec<bool>, String> {
        let mut inputs = Vec::new();
        for edit in edits {
            inputs.extend(cases.iter().map(|case| self.input(edit, case)));
        }
        let inputs: Vec<&[Value]> = inputs.iter().map(Vec::as_slice).collect();
        let run = runner.run(&inputs, &mut |_, _| self.spent() > budget)?;
        self.harness.scratch.spend(COST_OF_A_PROCESS);

        let mut passes = Vec::new();
        for answers in run.answers.chunks_exact(cases.len()) {
            let mut pairs = cases.iter().zip(answers);
            passes.push(pairs.all(|(case, answer)| self.harness.problem.accepts(case, answer)));
        }
        if run.stop.is_some() {
            passes.push(false);
        }
        Ok(passes)
    }

    /// How many versions go to one process. A crash ends Rust's, and the inputs are written afresh.
    fn batch_size(&self, cases: &[&Case]) -> usize {
        let most_weight = match self.attempt.toolchain {
            Toolchain::Rust => 200,
            Toolchain::Python => 20_000,
        };
        let weight: usize = cases.iter().map(|case| self.size(case).div_ceil(50)).sum();
        (most_weight / weight.max(1)).max(1)
    }

    fn size(&self, case: &Case) -> usize {
        self.harness.problem.size(&case.args)
    }

    /// Small cases, evenly spread and ending with the largest.
    fn sample(&self, count: usize) -> Vec<&'a Case> {
        let small = &self.corpus.cases[..self.corpus.small_count];
        small.iter().rev().step_by(small.len().div_ceil(count).max(1)).rev().collect()
    }

    /// Builds one program of the Rust versions, and drops the edits that do not compile.
    fn compile(&self, edits: &mut Vec<Edit>) -> Result<Option<Rust<'a>>, String> {
        let time_limit = if self.is_quick(self.failing) { 2 * QUICK } else { PATIENT };
        let harness = Harness { time_limit, ..self.harness };
        let mut edition = Edition::Rust2024;
        for _ in 0..MOST_COMPILATIONS {
            let mut versions = vec![Version { number: UNEDITED, attempt: self.attempt.clone() }];
            for edit in edits.iter() {
                versions.push(Version { number: edit.number, attempt: edit.applied(self.attempt) });
            }
            source::write_many(harness.scratch, harness.signature, &versions)?;
            let rust = Rust::unbuilt(harness, Build::Unoptimised, edition);
            let broken: HashSet<usize> = match rust.build()? {
                Outcome::Built => return Ok(Some(rust)),
                Outcome::Refused(errors) => {
                    errors.lines().filter_map(source::version_blamed).collect()
                }
                Outcome::OutOfTime => break,
            };
            if broken.contains(&UNEDITED) && edition == Edition::Rust2024 {
                edition = Edition::Rust2021;
                continue;
            }
            let count_before = edits.len();
            edits.retain(|edit| !broken.contains(&edit.number));
            if edits.is_empty() || edits.len() == count_before {
                break;
            }
        }
        Ok(None)
    }

    fn input(&self, edit: &Edit, case: &Case) -> Args {
        let mut input = vec![Value::Int(edit.number as i64)];
        if self.attempt.toolchain == Toolchain::Python {
            let loops =
                self.verdict == Verdict::TimeLimitExceeded && case.args == self.failing.args;
            let time_limit = match self.size(case) {
                ..=LARGEST_TINY_CASE if loops => HASTY,
                ..=LARGEST_QUICK_CASE => QUICK,
                _ => PATIENT,
            };
            input.push(Value::Int(time_limit.as_millis() as i64));
        }
        input.extend(whole_input(self.harness.problem, case));
        input
    }
}
