//! Runs cases on an attempt, and finds the first thing that went wrong.

use std::time::Duration;

use super::corpus::{Corpus, inputs};
use super::process::Harness;
use super::progress;
use super::report::{Finding, Symptom};
use super::runner::{Run, Runner, Stop, Timeout};
use crate::kata::problem::{Case, Problem};
use crate::kata::value::Value;

/// Once the verdict is settled, the rest of the small cases serve only the diagnosis, and get this
/// much CPU time.
pub const DIAGNOSIS_TIME: Duration = Duration::from_secs(8);

/// The large cases that nearly run out of time share this many time limits. Otherwise an attempt
/// that just gets through each of them would keep the learner waiting for minutes.
const NEAR_MISS_LIMITS: u32 = 2;

#[derive(Clone, Copy)]
pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub harness: Harness<'a>,
    pub runner: &'a dyn Runner,
}

/// A run of a corpus.
pub struct Pass {
    pub run: Run,
    /// The index of the smallest case with a wrong answer, or else of the first with no answer.
    pub failing: Option<usize>,
}

/// Follows the answers to a corpus, and says when no more are needed.
struct Tally<'a> {
    trial: Trial<'a>,
    corpus: &'a Corpus,
    /// How long to go on after a wrong answer.
    patience: Duration,
    /// The CPU time that had been spent at the first wrong answer.
    failed_at: Option<Duration>,
    /// The CPU time that had been spent before the first large case.
    large_began_at: Duration,
    last_case_ended_at: Duration,
    /// The time of the large cases that each took over half the limit.
    near_misses: Duration,
    passed_shared_limit: Option<Duration>,
}

impl Trial<'_> {
    /// Runs every case, unless one fails. After a wrong answer it goes on with the small cases for
    /// as long as `patience` lasts.
    pub fn run_corpus(&self, corpus: &Corpus, patience: Duration) -> Result<Pass, String> {
        let mut tally = Tally {
            trial: *self,
            corpus,
            patience,
            failed_at: None,
            large_began_at: self.spent(),
            last_case_ended_at: self.spent(),
            near_misses: Duration::ZERO,
            passed_shared_limit: None,
        };
        let mut answers = Vec::new();
        let mut costs = Vec::new();
        let mut most_printed = 0;
        loop {
            let done = answers.len();
            let rest = inputs(&corpus.cases[done..]);
            let mut run = self.runner.run(&rest, &mut |at, got| tally.is_enough(done + at, got))?;
            answers.append(&mut run.answers);
            costs.append(&mut run.costs);
            most_printed = most_printed.max(run.most_printed);
            if let Some(limit) = tally.passed_shared_limit {
                answers.pop();
                run.stop = Some(Stop::Time(Timeout::LargeCasesTogether(limit)));
                run.printed.clear();
            }
            // These limits are for one case, so what earlier ones left behind does not count.
            let deserves_fresh_process = matches!(run.stop, Some(Stop::Memory | Stop::Answers))
                && answers.len() > done
                && tally.failed_at.is_none();
            if !deserves_fresh_process {
                let failing = tally.smallest_wrong(&answers);
                let unanswered = (answers.len() < corpus.cases.len()).then_some(answers.len());
                let run = Run { answers, costs, most_printed, ..run };
                return Ok(Pass { run, failing: failing.or(unanswered) });
            }
        }
    }

    /// What the run shows of `case`, its input number `at`.
    pub fn finding(&self, case: &Case, run: &Run, at: usize) -> Result<Finding, String> {
        match (run.answers.get(at), &run.stop) {
            (Some(got), _) if self.problem.accepts(case, got) => Ok(Finding::PassedOne {
                case: case.clone(),
                got: got.clone(),
                printed: run.printed.clone(),
            }),
            (Some(got), _) => Ok(Finding::failed(case, Symptom::Wrong(got.clone()), &run.printed)),
            (None, Some(stop)) => Ok(Finding::stopped(stop.clone(), case, &run.printed)),
            (None, None) => Err("the run ended before its last case; check it again".into()),
        }
    }

    /// Runs `case` in a fresh process that first runs `earlier`.
    pub fn run_after(&self, earlier: &[Case], case: &Case) -> Result<Finding, String> {
        let mut all = inputs(earlier);
        all.push(&case.args);
        self.finding(case, &self.runner.run_all(&all)?, earlier.len())
    }

    /// The CPU time that the attempt has taken so far.
    pub fn spent(&self) -> Duration {
        self.harness.scratch.spent()
    }
}

impl Tally<'_> {
    fn smallest_wrong(&self, answers: &[Value]) -> Option<usize> {
        self.failed_at?;
        let problem = self.trial.problem;
        let cases = &self.corpus.cases;
        let wrong = (0..answers.len()).filter(|&at| !problem.accepts(&cases[at], &answers[at]));
        wrong.min_by_key(|&at| problem.size(&cases[at].args))
    }

    fn is_enough(&mut self, at: usize, got: &Value) -> bool {
        let Corpus { cases, small_count } = self.corpus;
        let problem = self.trial.problem;
        let spent = self.trial.spent();
        progress::set(format!("case {} of {}", cases.len().min(at + 2), cases.len()));

        if self.failed_at.is_none() && !problem.accepts(&cases[at], got) {
            self.failed_at = Some(spent);
        }
        if let Some(failed_at) = self.failed_at {
            // The large cases fall in size, so a later one may show the fault more plainly.
            return at + 1 == *small_count || spent - failed_at >= self.patience;
        }
        let limit = self.trial.harness.time_limit;
        let taken = spent - self.last_case_ended_at;
        self.last_case_ended_at = spent;
        if at < *small_count {
            self.large_began_at = spent;
        } else if taken > limit / 2 {
            self.near_misses += taken;
        }
        if problem.parts.is_timed_together && spent - self.large_began_at > limit {
            self.passed_shared_limit = Some(limit);
        } else if self.near_misses > NEAR_MISS_LIMITS * limit {
            self.passed_shared_limit = Some(NEAR_MISS_LIMITS * limit);
        }
        self.passed_shared_limit.is_some()
    }
}
