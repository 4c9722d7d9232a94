//! Turns a failure into the clearest one, and looks for its cause.

use std::slice;
use std::time::Duration;

use super::corpus::{Corpus, inputs};
use super::diagnose::{Observed, likely_mistakes, slow_mistakes};
use super::observe::observations;
use super::progress;
use super::report::{Cause, Failure, Finding, Leak, Symptom};
use super::runner::{Run, Stop};
use super::shrink::{numbered, shrink};
use super::trial::{DIAGNOSIS_TIME, Trial};
use crate::kata::problem::{Case, Verdict};
use crate::kata::value::{Args, Value};

/// Shrinking is bounded by counts, so that it repeats. This much CPU time is the backstop for a
/// slow attempt.
const SHRINKING_TIME: Duration = Duration::from_secs(4);
/// Each crash costs a new process, so the diagnosis looks no further than this many.
const MOST_CRASHES: usize = 10;
/// An attempt too slow to answer every small case is compared on those it did, if it did this many.
const FEWEST_OF_A_SLOW_ATTEMPT: usize = 300;
/// How many of the first cases, and of the latest, are tried as the source of a leak.
const LEAK_SUSPECTS: usize = 4;

/// A run of a corpus that went wrong.
pub struct Investigation<'a> {
    pub trial: Trial<'a>,
    pub corpus: &'a Corpus,
    pub run: &'a Run,
    pub source: &'a str,
}

impl Investigation<'_> {
    /// `first` is the failure as the run showed it, on the case at index `at`.
    pub fn explain(&self, first: Failure, at: usize) -> Result<Failure, String> {
        match first.symptom {
            Symptom::Wrong(_) | Symptom::Crash(_) => {}
            Symptom::Time(_) | Symptom::Memory => {
                let slow = slow_mistakes(self.trial.problem, &first.case);
                let cause =
                    if slow.is_empty() { Cause::Unknown } else { Cause::SlowMistakes(slow) };
                return Ok(Failure { cause, ..first });
            }
            Symptom::Abort(_) | Symptom::Output | Symptom::LongAnswer => {
                return Ok(first);
            }
        }
        progress::set("shrinking the failing input");
        let verdict = first.symptom.verdict();
        let Finding::Failed(alone) = self.trial.run_after(&[], &first.case)? else {
            return self.find_leak(first, at);
        };
        let mut failure = *alone;
        let shrunk = self.shrunk(&first.case, verdict)?;
        if shrunk.args != first.case.args
            && let Some(smaller) = self.fails_after(&[], &shrunk, verdict)?
        {
            failure = smaller;
        }

        progress::set("comparing with the known mistakes");
        let mistakes = self.diagnose()?;
        if !mistakes.is_empty() {
            failure.cause = Cause::Mistakes(mistakes);
        } else if let Some(got) = failure.symptom.answer() {
            let shown = (&failure.case, got);
            let seen = observations(self.trial.problem, self.corpus, self.run, shown);
            failure.cause = Cause::Observed(seen);
        }
        Ok(failure)
    }

    /// The failure of `case` after `earlier`, if it has this verdict.
    fn fails_after(
        &self,
        earlier: &[Case],
        case: &Case,
        verdict: Verdict,
    ) -> Result<Option<Failure>, String> {
        match self.trial.run_after(earlier, case)? {
            Finding::Failed(failure) if failure.symptom.verdict() == verdict => Ok(Some(*failure)),
            _ => Ok(None),
        }
    }

    fn find_leak(&self, first: Failure, at: usize) -> Result<Failure, String> {
        let earlier = &self.corpus.cases[..at];
        let verdict = first.symptom.verdict();
        let latest = earlier.iter().rev().take(LEAK_SUSPECTS);
        for suspect in latest.chain(earlier.iter().take(LEAK_SUSPECTS)) {
            if let Some(again) = self.fails_after(slice::from_ref(suspect), &first.case, verdict)? {
                return Ok(Failure { cause: Cause::Leak(Leak::After(suspect.clone())), ..again });
            }
        }
        if let Some(again) = self.fails_after(earlier, &first.case, verdict)? {
            return Ok(Failure { cause: Cause::Leak(Leak::AfterMany(at)), ..again });
        }
        Ok(Failure { cause: Cause::Leak(Leak::Unrepeatable), printed: String::new(), ..first })
    }

    /// Goes on past crashes, so that a mistake that panics can be named too.
    fn diagnose(&self) -> Result<Vec<&'static str>, String> {
        let Corpus { cases, small_count } = self.corpus;
        let deadline = self.trial.spent() + DIAGNOSIS_TIME;
        let mut answers: Vec<Option<Value>> = self.run.answers.iter().cloned().map(Some).collect();
        let mut stop = self.run.stop.clone();
        let mut crashes = 0;
        while matches!(stop, Some(Stop::Crash(_))) && crashes < MOST_CRASHES {
            answers.push(None);
            crashes += 1;
            if answers.len() >= *small_count {
                break;
            }
            let rest = inputs(&cases[answers.len()..*small_count]);
            let run = self.trial.runner.run(&rest, &mut |_, _| self.trial.spent() > deadline)?;
            answers.extend(run.answers.into_iter().map(Some));
            stop = run.stop;
        }
        let is_slow_but_known = stop.is_none() && answers.len() >= FEWEST_OF_A_SLOW_ATTEMPT;
        if answers.len() < *small_count && crashes < MOST_CRASHES && !is_slow_but_known {
            return Ok(Vec::new());
        }
        let observed: Vec<Observed> =
            cases.iter().zip(answers.iter().map(Option::as_ref)).collect();
        Ok(likely_mistakes(self.trial.problem, self.source, observed))
    }

    fn shrunk(&self, case: &Case, verdict: Verdict) -> Result<Case, String> {
        let problem = self.trial.problem;
        // Without constraints there is no telling whether a smaller input is legal.
        // And an oracle alone could take for ever on the parts of a large row.
        let can_be_answered = problem.key().answers_large_inputs()
            || problem.key().answers_small_inputs() && self.is_small(case);
        if !problem.has_constraints() || !can_be_answered {
            return Ok(case.clone());
        }
        let deadline = self.trial.spent() + SHRINKING_TIME;
        let mut args = shrink(problem, case.args.clone(), |batch| {
            self.first_failing(batch, verdict, deadline)
        })?;
        if let Some(renumbered) = numbered(problem, &args)
            && self.first_failing(slice::from_ref(&renumbered), verdict, Duration::MAX)?.is_some()
        {
            args = renumbered;
        }
        if args == case.args { Ok(case.clone()) } else { problem.solve(args) }
    }

    /// The first input of the batch that gets this verdict before the CPU time is at `deadline`.
    fn first_failing(
        &self,
        batch: &[Args],
        verdict: Verdict,
        deadline: Duration,
    ) -> Result<Option<usize>, String> {
        if self.trial.spent() > deadline {
            return Ok(None);
        }
        let inputs: Vec<&[Value]> = batch.iter().map(Vec::as_slice).collect();
        let problem = self.trial.problem;
        let mut cases = problem.solve_each(batch.to_vec());
        let mut wrong = None;
        let run = self.trial.runner.run(&inputs, &mut |index, got| {
            if verdict == Verdict::WrongAnswer
                && let Some(Ok(case)) = cases.next()
                && !problem.accepts(&case, got)
            {
                wrong = Some(index);
            }
            wrong.is_some() || self.trial.spent() > deadline
        })?;
        if verdict == Verdict::RuntimeError && matches!(run.stop, Some(Stop::Crash(_))) {
            return Ok(Some(run.answers.len()));
        }
        Ok(wrong)
    }

    fn is_small(&self, case: &Case) -> bool {
        self.corpus.cases[..self.corpus.small_count].iter().any(|small| small.args == case.args)
    }
}
