//! Names one of Python's classic slips, where undoing it and nothing else mends the attempt.

use std::time::Duration;

use super::candidates::{Wanted, edits_of};
use super::edit::Edit;
use super::sample::spread;
use super::score::Outcome;
use super::versions::{Pace, Versions};
use crate::kata::judge::corpus::Corpus;
use crate::kata::judge::process::Harness;
use crate::kata::judge::scratch::Scratch;
use crate::kata::judge::slip::{Slip, SlipKind};
use crate::kata::judge::{self, Attempt, Cases, Report, progress};
use crate::kata::problem::{Case, Problem, Toolchain, Verdict};

/// How many small cases each round takes. Few edits pass the first.
const ROUNDS: [usize; 2] = [10, 1000];
const MOST_IN_A_LATER_ROUND: usize = 6;
const BUDGET: Duration = Duration::from_secs(4);

/// Adds the slip, if there is one, to the report of a check on every case.
pub fn name_slip(
    problem: &Problem,
    attempt: &Attempt,
    report: &mut Report,
    time_limit: Duration,
) -> Result<(), String> {
    let verdict = report.verdict();
    let is_slow = verdict == Verdict::TimeLimitExceeded && attempt.source.contains("lru_cache");
    let is_wrong = matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let Some(failing) = report.case() else { return Ok(()) };
    if attempt.toolchain != Toolchain::Python || !(is_slow || is_wrong) {
        return Ok(());
    }

    progress::set("looking for a classic slip");
    let scratch = Scratch::new()?;
    let harness = Harness::new(&scratch, problem, time_limit);
    let mut edits = edits_of(harness, attempt, Wanted::Slips)?;
    edits.retain(|edit| (edit.slip == Some(SlipKind::BareLruCache)) == is_slow);
    if edits.is_empty() {
        return Ok(());
    }
    let cure = if is_slow {
        first_in_time(edits, harness, attempt, failing)?
    } else {
        let corpus = &Corpus::small(problem, &attempt.source)?;
        first_passing_small_cases(edits, harness, attempt, corpus, failing)?
    };
    if let Some(Edit { slip: Some(kind), lines, .. }) = cure {
        report.add_slip(Slip { kind, line: lines[0] });
    }
    Ok(())
}

fn first_passing_small_cases(
    edits: Vec<Edit>,
    harness: Harness,
    attempt: &Attempt,
    corpus: &Corpus,
    failing: &Case,
) -> Result<Option<Edit>, String> {
    let versions = Versions::of(harness, attempt, &edits, failing)?;
    let small: Vec<&Case> = corpus.cases.iter().collect();
    let mut alive = versions.numbers.clone();
    for count in ROUNDS {
        let mut cases = vec![failing];
        cases.extend(spread(&small, count));
        let mut tried = versions.run(&alive, &cases, Pace::Careful, BUDGET)?;
        tried.retain(|version| version.outcomes.iter().all(Outcome::is_right));
        alive = tried.iter().map(|version| version.number).take(MOST_IN_A_LATER_ROUND).collect();
    }
    Ok(alive.first().map(|&number| edits[number].clone()))
}

/// The first edit after which the case that was too slow passes.
fn first_in_time(
    edits: Vec<Edit>,
    harness: Harness,
    attempt: &Attempt,
    failing: &Case,
) -> Result<Option<Edit>, String> {
    for edit in edits {
        let case = Cases::Only(failing.clone());
        let report =
            judge::check(harness.problem, &edit.applied(attempt), case, harness.time_limit)?;
        if report.verdict() == Verdict::Accepted {
            return Ok(Some(edit));
        }
    }
    Ok(None)
}
