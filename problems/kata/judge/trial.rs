//! Runs a corpus on an attempt, and turns the first failure into the clearest one.

use std::time::{Duration, Instant};

use super::corpus::{Corpus, inputs};
use super::diagnose::likely_mistakes;
use super::observe::observations;
use super::report::{Leak, Report, Verdict};
use super::runner::{Run, Runner, Stop};
use super::shrink::shrink;
use crate::kata::problem::{Case, Problem};
use crate::kata::value::{Args, Value};

/// Shrinking is bounded by counts, so that it repeats. This is the backstop for a slow attempt.
const SHRINK_PATIENCE: Duration = Duration::from_secs(8);

pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub corpus: &'a Corpus,
    pub runner: &'a dyn Runner,
}

impl Trial<'_> {
    /// Runs every small case, which the diagnosis needs, and the large ones only if those pass.
    pub fn run_corpus(&self) -> Result<Run, String> {
        let Corpus { cases, small_count, .. } = self.corpus;
        let (mut all, mut has_failed) = (Run::default(), false);
        loop {
            let done = all.answers.len();
            let run = self.runner.run(&inputs(&cases[done..]), &mut |index, answer| {
                has_failed |= !self.problem.accepts(&cases[done + index], answer);
                has_failed && done + index + 1 == *small_count
            })?;
            // The memory limit is for one case, so what earlier ones left in caches does not count.
            let deserves_fresh_memory = run.stop == Some(Stop::Memory) && !run.answers.is_empty();
            all.answers.extend(run.answers);
            if !deserves_fresh_memory {
                return Ok(Run { answers: all.answers, ..run });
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
        if report.verdict != Verdict::CompileError {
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
        } else if verdict != Verdict::WrongAnswer && !matches!(run.stop, Some(Stop::Crash(_))) {
            return Ok(first);
        }
        let case = &self.corpus.cases[at];
        let alone = self.after(&[], case)?;
        if alone.verdict == Verdict::Accepted {
            return self.find_leak(first, at);
        }

        let shrunk = self.shrunk(case, verdict)?;
        let retried = if shrunk.args == case.args { None } else { Some(self.after(&[], &shrunk)?) };
        let mut report = retried.filter(|retried| retried.verdict == verdict).unwrap_or(alone);
        let has_enough_evidence =
            verdict == Verdict::WrongAnswer && run.answers.len() >= self.corpus.small_count;
        if let (Some(case), Some(got)) = (&report.case, &report.got) {
            if has_enough_evidence {
                report.mistakes =
                    likely_mistakes(self.problem, source, &self.corpus.cases, &run.answers);
            }
            if report.mistakes.is_empty() {
                report.observations =
                    observations(self.problem, self.corpus, &run.answers, (case, got));
            }
        }
        Ok(report)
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
