//! Looks for a few small changes after which the attempt is Accepted, or else for some that help.

use std::time::Duration;

use super::candidates::{Wanted, edits_of};
use super::draft::Draft;
use super::fix::Fix;
use super::sample::balanced;
use super::score::{Effect, has_one_answer};
use super::stages::{Stages, check_in_full};
use super::versions::is_quick;
use crate::kata::judge::corpus::Corpus;
use crate::kata::judge::process::Harness;
use crate::kata::judge::scratch::Scratch;
use crate::kata::judge::{self, Attempt, Cases, Report, TimeLimit};
use crate::kata::problem::{Case, Problem, Verdict};

const SAMPLE_SIZE: usize = 160;
const LARGEST_CHEAP_ANSWER: usize = 50;
const FEWEST_CHEAP_CASES: usize = 10;
/// After this, no more edits for speed are checked.
const LAST_CHECK_FOR_SPEED: Duration = Duration::from_secs(5);
/// The time for a case, when a partial fix is checked to see what it still fails.
const TIME_FOR_A_PARTIAL_FIX: Duration = Duration::from_secs(1);
/// A wrong edit often mends a few cases by luck. A partial fix must mend one failure in this many.
const LEAST_SHARE_MENDED: usize = 3;
const LEAST_MENDED: usize = 4;
/// Many edits end a crash by skipping the work. Such a one has less promise than this.
const PROMISE_OF_A_SURE_CURE: f64 = 0.8;
const UNLIKELIEST_PARTIAL_FIX: i32 = 3;

pub struct Search {
    pub found: Found,
    pub tried: usize,
}

pub enum Found {
    /// A fix that is Accepted.
    Whole(Fix),
    Partial(Box<Partial>),
    Nothing,
}

/// A fix that breaks none of the cases that were tried, and is not Accepted.
pub struct Partial {
    pub fix: Fix,
    /// How many of the cases that were tried the attempt fails.
    pub failing: usize,
    /// How many of those the fix passes.
    pub mended: usize,
    /// How many of the attempt's crashes it gets past.
    pub escaped: usize,
    /// What the attempt still fails with the fix made.
    pub report: Report,
}

/// `failure` is the report of a check that the attempt failed.
pub fn search_for_a_fix(
    problem: &Problem,
    attempt: &Attempt,
    failure: &Report,
    time_limit: TimeLimit,
) -> Result<Search, String> {
    let Some(failing) = failure.case() else {
        return Ok(Search { found: Found::Nothing, tried: 0 });
    };
    let scratch = Scratch::new()?;
    let harness = Harness::new(&scratch, problem, time_limit);
    let is_wrong = matches!(failure.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError);
    if !is_wrong && !is_quick(problem, failing) {
        return search_for_speed(harness, attempt);
    }

    let corpus = Corpus::small(problem, &attempt.source)?;
    let mut stages = Stages::new(harness, attempt, sample(problem, &corpus, failing), failing);
    let found = match stages.search()? {
        Some(fix) => Found::Whole(fix),
        None => best_partial_fix(&stages)?,
    };
    Ok(Search { found, tried: stages.tried })
}

fn sample<'a>(problem: &Problem, corpus: &'a Corpus, failing: &'a Case) -> Vec<&'a Case> {
    let mut small: Vec<&Case> = corpus.cases.iter().collect();
    if small.iter().filter(|case| is_cheap(problem, case)).count() >= FEWEST_CHEAP_CASES {
        small.retain(|case| is_cheap(problem, case));
    }
    let mut sample = balanced(&small, SAMPLE_SIZE);
    if is_quick(problem, failing) {
        sample.insert(0, failing);
    }
    sample
}

fn is_cheap(problem: &Problem, case: &Case) -> bool {
    is_quick(problem, case) && case.expected.cells() <= LARGEST_CHEAP_ANSWER
}

fn search_for_speed(harness: Harness, attempt: &Attempt) -> Result<Search, String> {
    let mut tried = 0;
    for edit in edits_of(harness, attempt, Wanted::Every)? {
        if edit.rank > 0 || harness.scratch.spent() > LAST_CHECK_FOR_SPEED {
            break;
        }
        tried += 1;
        let fix = Fix::none(attempt).and(&edit);
        if check_in_full(harness, &fix.attempt)?.verdict() == Verdict::Accepted {
            return Ok(Search { found: Found::Whole(fix), tried });
        }
    }
    Ok(Search { found: Found::Nothing, tried })
}

fn best_partial_fix(stages: &Stages) -> Result<Found, String> {
    let drafts = &stages.drafts;
    let mut best = 0;
    while let Some(next) = best_sure_step(stages, best) {
        best = next;
    }
    if best == 0 {
        return Ok(Found::Nothing);
    }
    let fix = drafts[best].fix.clone();
    let time_limit = stages.harness.time_limit.min(TIME_FOR_A_PARTIAL_FIX);
    let report = judge::check(stages.harness.problem, &fix.attempt, Cases::All, time_limit)?;
    if report.verdict() == Verdict::Accepted {
        return Ok(Found::Whole(fix));
    }
    let Effect { mended, escaped, .. } =
        Effect::between(&drafts[0].outcomes, &drafts[best].outcomes);
    let failing = failure_count(&drafts[0]);
    Ok(Found::Partial(Box::new(Partial { fix, failing, mended, escaped, report })))
}

/// Of the drafts made from `parent` whose edit clearly helps, the one with the most promise.
fn best_sure_step(stages: &Stages, parent: usize) -> Option<usize> {
    let drafts = &stages.drafts;
    let steps = (0..drafts.len()).rev().filter(|&at| {
        drafts[at].parent == Some(parent)
            && clearly_helps(&stages.sample, &drafts[parent], &drafts[at])
    });
    steps.max_by(|&one, &other| drafts[one].promise.total_cmp(&drafts[other].promise))
}

fn clearly_helps(sample: &[&Case], before: &Draft, after: &Draft) -> bool {
    let Some(edit) = after.fix.edits.last() else { return false };
    let effect = Effect::between(&before.outcomes, &after.outcomes);
    if effect.broken > 0 {
        return false;
    }
    if edit.reason.is_some() && effect.escaped > 0 {
        return true;
    }
    let ends_the_crash =
        effect.escaped > 0 && edit.lines.iter().any(|&line| before.crashes_on(line));
    if ends_the_crash && after.promise >= PROMISE_OF_A_SURE_CURE {
        return true;
    }
    edit.rank <= UNLIKELIEST_PARTIAL_FIX
        && effect.mended >= LEAST_MENDED
        && effect.mended * LEAST_SHARE_MENDED >= failure_count(before)
        && !has_one_answer(sample, &after.outcomes)
}

fn failure_count(draft: &Draft) -> usize {
    draft.outcomes.iter().filter(|outcome| !outcome.is_right()).count()
}
