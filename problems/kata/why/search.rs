//! Looks for one small change after which the attempt is Accepted.

use std::time::Duration;

use super::edit::{Edit, Wanted, python_edits};
use super::rust_edits;
use super::sieve::Sieve;
use crate::kata::judge::check::Judge;
use crate::kata::judge::corpus::Corpus;
use crate::kata::judge::process::Harness;
use crate::kata::judge::scratch::Scratch;
use crate::kata::judge::{Attempt, Cases, Report, TimeLimit, progress};
use crate::kata::problem::{Problem, Toolchain, Verdict};

/// Once the search has spent this much, it starts no new batch of edits.
const LAST_BATCH: Duration = Duration::from_secs(5);
/// At this, it drops the rest of the batch that it is sifting.
const END_OF_SIFTING: Duration = Duration::from_secs(6);
/// After this, it gives no more edits a full check.
const LAST_CHECK: Duration = Duration::from_secs(8);
/// What a full check is charged for its cases and its compiler, beyond the attempt's own time.
const COST_OF_A_CHECK: Duration = Duration::from_millis(250);
/// A change that needs longer than this for a case has only switched something off.
const SLOWEST_FIX: Duration = Duration::from_secs(4);
const PYTHON_BATCH: usize = 700;
const RUST_BATCH: usize = 100;

#[derive(Default)]
pub struct Search {
    pub fix: Option<Edit>,
    pub tried: usize,
    /// Whether time ran out with edits still to try.
    pub is_cut_short: bool,
}

/// `failure` is the report of a check that the attempt failed.
pub fn search_for_a_fix(
    problem: &Problem,
    attempt: &Attempt,
    failure: &Report,
    time_limit: TimeLimit,
) -> Result<Search, String> {
    let mut search = Search::default();
    let Some(failing) = failure.case() else { return Ok(search) };
    let scratch = Scratch::new()?;
    let harness = Harness::new(&scratch, problem, time_limit);
    let corpus = &Corpus::small(problem, &attempt.source)?;
    let sieve = Sieve { harness, attempt, corpus, failing, verdict: failure.verdict() };
    let edits = match attempt.toolchain {
        Toolchain::Python => python_edits(harness, attempt, Wanted::Every)?,
        Toolchain::Rust => rust_edits::of(&attempt.source),
    };
    if sieve.is_fast_enough() {
        search.among_all(&sieve, &edits)?;
    } else {
        search.among_those_for_speed(&sieve, edits)?;
    }
    Ok(search)
}

impl Search {
    fn among_those_for_speed(&mut self, sieve: &Sieve, edits: Vec<Edit>) -> Result<(), String> {
        for edit in edits.into_iter().filter(|edit| edit.rank == 0) {
            if sieve.spent() > LAST_CHECK {
                self.is_cut_short = true;
                break;
            }
            self.tried += 1;
            if check_in_full(sieve, &edit)?.verdict() == Verdict::Accepted {
                self.fix = Some(edit);
                break;
            }
        }
        Ok(())
    }

    fn among_all(&mut self, sieve: &Sieve, edits: &[Edit]) -> Result<(), String> {
        let batch_size = match sieve.attempt.toolchain {
            Toolchain::Python => PYTHON_BATCH,
            Toolchain::Rust => RUST_BATCH,
        };
        for batch in edits.chunks(batch_size) {
            if sieve.spent() > LAST_BATCH {
                self.is_cut_short = true;
                break;
            }
            progress::set(format!("trying small changes: {} of {}", self.tried, edits.len()));
            self.among_batch(sieve, batch)?;
            if self.fix.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn among_batch(&mut self, sieve: &Sieve, batch: &[Edit]) -> Result<(), String> {
        self.tried += batch.len();
        let Some(mut versions) = sieve.sifted(batch.to_vec(), END_OF_SIFTING)? else {
            return Ok(());
        };
        while !versions.alive.is_empty() && sieve.spent() <= LAST_CHECK {
            let edit = versions.alive.remove(0);
            let report = check_in_full(sieve, &edit)?;
            if report.verdict() == Verdict::Accepted {
                self.fix = Some(edit);
                return Ok(());
            }
            // The case that caught one wrong edit is likely to catch others.
            if let Some(case) = report.case().filter(|case| sieve.is_quick(case)) {
                sieve.keep_passing(&mut versions, &[case])?;
            }
        }
        let untried = versions.untried + versions.alive.len();
        self.tried -= untried;
        self.is_cut_short |= untried > 0;
        Ok(())
    }
}

/// Checks the edited attempt on every case, and charges the search for that.
fn check_in_full(sieve: &Sieve, edit: &Edit) -> Result<Report, String> {
    let harness = sieve.harness;
    let time_limit = TimeLimit {
        per_case: harness.time_limit.min(SLOWEST_FIX),
        per_tiny_loop: harness.tiny_loop_limit,
    };
    let edited = edit.applied(sieve.attempt);
    let scratch = Scratch::new()?;
    let mut judge = Judge::new(&scratch, harness.problem, &edited, time_limit)?;
    let report = judge.check(Cases::Unexplained)?;
    harness.scratch.spend(scratch.spent() + COST_OF_A_CHECK);
    Ok(report)
}
