//! Runs a corpus on an attempt, and turns the first failure into the clearest one.

use std::time::{Duration, Instant};

use super::corpus::{Corpus, inputs};
use super::diagnose::{Observed, likely_mistakes, slow_mistakes};
use super::observe::observations;
use super::progress;
use super::report::{Leak, Report};
use super::runner::{Run, Runner, Stop};
use super::shrink::{numbered, shrink};
use crate::kata::problem::{Case, Problem, Verdict};
use crate::kata::value::{Args, Value};

/// Shrinking is bounded by counts, so that it repeats. This is the backstop for a slow attempt.
const SHRINK_PATIENCE: Duration = Duration::from_secs(4);
/// The time that the small cases are thinned to, when they would take more than twice as long.
const BUDGET: Duration = Duration::from_secs(6);
const FEWEST_CASES: usize = 12;
/// Each crash costs a new process, so the diagnosis looks no further than this many.
const MOST_CRASHES: usize = 10;

pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub corpus: &'a Corpus,
    pub runner: &'a dyn Runner,
    pub time_limit: Duration,
}

impl Trial<'_> {
    /// Runs every small case, which the diagnosis needs, and the large ones only if those pass.
    /// The inner error is for an attempt so slow that the budget allows only that many cases.
    pub fn run_corpus(&self) -> Result<Result<Run, usize>, String> {
        let Corpus { cases, small_count, left_out, .. } = self.corpus;
        let (mut all, mut has_failed, mut affordable) = (Run::default(), false, None);
        let (mut started, mut small_time, mut is_late) = (None, Duration::ZERO, false);
        loop {
            let done = all.answers.len();
            let run = self.runner.run(&inputs(&cases[done..]), &mut |index, answer| {
                let (at, elapsed) =
                    (done + index, started.get_or_insert_with(Instant::now).elapsed());
                progress::set(format!("case {} of {}", at + 2, cases.len()));
                has_failed |= !self.problem.accepts(&cases[at], answer);
                if *left_out == 0 && at < *small_count && at > 0 && elapsed > BUDGET / 4 {
                    let count = (BUDGET.div_duration_f64(elapsed) * at as f64) as usize;
                    affordable = (2 * count < *small_count).then_some(count.max(FEWEST_CASES));
                }
                small_time = if at < *small_count { elapsed } else { small_time };
                is_late =
                    self.problem.parts.is_timed_together && elapsed - small_time > self.time_limit;
                affordable.is_some() || is_late || has_failed && at + 1 == *small_count
            })?;
            if let Some(count) = affordable {
                return Ok(Err(count));
            }
            if is_late {
                all.answers.extend(run.answers);
                all.answers.pop();
                return Ok(Ok(Run { stop: Some(Stop::Time), ..all }));
            }
            // The memory limit is for one case, so what earlier ones left in caches does not count.
            let deserves_fresh_memory = run.stop == Some(Stop::Memory) && !run.answers.is_empty();
            all.answers.extend(run.answers);
            if !deserves_fresh_memory {
                return Ok(Ok(Run { answers: all.answers, ..run }));
            }
        }
    }

    /// The report on a run as it stands: the smallest wrong answer, or else what stopped it.
    pub fn first_look(&self, run: &Run) -> (Report, usize) {
        let cases = &self.corpus.cases;
        let wrong = (0..run.answers.len())
            .filter(|&at| !self.problem.accepts(&cases[at], &run.answers[at]));
        let (mut report, at) =
            match (wrong.min_by_key(|&at| self.problem.size(&cases[at].args)), &run.stop) {
                (Some(at), _) => (Report::new(Verdict::WrongAnswer), at),
                (None, Some(stop)) => (Report::stopped(stop.clone()), run.answers.len()),
                (None, None) => (Report::new(Verdict::Accepted), cases.len() - 1),
            };
        report.case_count = cases.len();
        report.is_table_only = self.corpus.is_table_only;
        (report.left_out, report.warnings) = (self.corpus.left_out, run.warnings.clone());
        if !matches!(run.stop, Some(Stop::Compile(_) | Stop::Load(_))) {
            report.case = Some(cases[at].clone());
            report.got = run.answers.get(at).cloned();
            report.printed = run.printed.clone();
        }
        (report, at)
    }

    /// Adds the smallest form of the failure, and its diagnosis.
    pub fn investigate(&self, run: &Run, source: &str) -> Result<Report, String> {
        let (first, at) = self.first_look(run);
        let verdict = first.verdict;
        if verdict == Verdict::Accepted {
            return Ok(Report { case: None, got: None, printed: String::new(), ..first });
        } else if verdict == Verdict::TimeLimitExceeded {
            return Ok(Report {
                slow_mistakes: slow_mistakes(self.problem, &self.corpus.cases[at]),
                ..first
            });
        } else if verdict != Verdict::WrongAnswer && !matches!(run.stop, Some(Stop::Crash(_))) {
            return Ok(first);
        }
        progress::set("shrinking the failing input");
        let case = &self.corpus.cases[at];
        let alone = self.after(&[], case)?;
        if alone.verdict == Verdict::Accepted {
            return self.find_leak(first, at);
        }

        let shrunk = self.shrunk(case, verdict)?;
        let retried = if shrunk.args == case.args { None } else { Some(self.after(&[], &shrunk)?) };
        let mut report = retried.filter(|retried| retried.verdict == verdict).unwrap_or(alone);
        report.left_out = first.left_out;
        progress::set("comparing with the known mistakes");
        report.mistakes = self.diagnose(run, source)?;
        if let (Some(case), Some(got), []) = (&report.case, &report.got, &report.mistakes[..]) {
            report.observations = observations(self, run, (case, got));
        }
        Ok(report)
    }

    /// Goes on past crashes, so that a mistake that panics can be named too.
    fn diagnose(&self, run: &Run, source: &str) -> Result<Vec<&'static str>, String> {
        let Corpus { cases, small_count, .. } = self.corpus;
        let mut answers: Vec<Option<Value>> = run.answers.iter().cloned().map(Some).collect();
        let (mut stop, mut crashes) = (run.stop.clone(), 0);
        while matches!(stop, Some(Stop::Crash(_))) && crashes < MOST_CRASHES {
            answers.push(None);
            crashes += 1;
            let Some(rest) = cases.get(answers.len()..*small_count).filter(|rest| !rest.is_empty())
            else {
                break;
            };
            let run = self.runner.run_all(&inputs(rest))?;
            answers.extend(run.answers.into_iter().map(Some));
            stop = run.stop;
        }
        if answers.len() < *small_count && crashes < MOST_CRASHES {
            return Ok(Vec::new());
        }
        let observed: Vec<Observed> =
            cases.iter().zip(answers.iter().map(Option::as_ref)).collect();
        Ok(likely_mistakes(self.problem, source, observed))
    }

    /// The report on one case, in a fresh process that first runs `earlier`.
    fn after(&self, earlier: &[Case], case: &Case) -> Result<Report, String> {
        let mut all = inputs(earlier);
        all.push(&case.args);
        let mut run = self.runner.run_all(&all)?;
        run.answers.drain(..earlier.len().min(run.answers.len()));
        let corpus = Corpus::single(case.clone());
        Ok(Trial { corpus: &corpus, ..*self }.first_look(&run).0)
    }

    fn find_leak(&self, first: Report, at: usize) -> Result<Report, String> {
        let (earlier, case) = (&self.corpus.cases[..at], &self.corpus.cases[at]);
        for suspect in earlier.iter().rev().take(4).chain(earlier.iter().take(4)) {
            let report = self.after(std::slice::from_ref(suspect), case)?;
            if report.verdict == first.verdict {
                return Ok(Report { leak: Some(Leak::After(suspect.clone())), ..report });
            }
        }
        let replayed = self.after(earlier, case)?;
        Ok(match replayed.verdict == first.verdict {
            true => Report { leak: Some(Leak::AfterMany(at)), ..replayed },
            false => Report { leak: Some(Leak::Unrepeatable), printed: String::new(), ..first },
        })
    }

    fn shrunk(&self, case: &Case, verdict: Verdict) -> Result<Case, String> {
        // Without constraints there is no telling whether a smaller input is legal.
        if !self.problem.has_constraints() {
            return Ok(case.clone());
        }
        let started = Instant::now();
        let args = shrink(self.problem, case.args.clone(), |batch| {
            match started.elapsed() < SHRINK_PATIENCE {
                true => self.first_failing(batch, verdict),
                false => Ok(None),
            }
        })?;
        let numbered = Vec::from_iter(numbered(self.problem, &args));
        let still_fails = !numbered.is_empty() && self.first_failing(&numbered, verdict)?.is_some();
        let args = numbered.into_iter().find(|_| still_fails).unwrap_or(args);
        if args == case.args { Ok(case.clone()) } else { self.problem.solve(args) }
    }

    fn first_failing(&self, batch: &[Args], verdict: Verdict) -> Result<Option<usize>, String> {
        let inputs: Vec<&[Value]> = batch.iter().map(Vec::as_slice).collect();
        let mut wrong = None;
        let run = self.runner.run(&inputs, &mut |index, answer| {
            let is_wrong = verdict == Verdict::WrongAnswer
                && self
                    .problem
                    .solve(batch[index].clone())
                    .is_ok_and(|case| !self.problem.accepts(&case, answer));
            wrong = is_wrong.then_some(index);
            is_wrong
        })?;
        let crashed = verdict == Verdict::RuntimeError && matches!(run.stop, Some(Stop::Crash(_)));
        Ok(wrong.or(crashed.then_some(run.answers.len())))
    }
}
