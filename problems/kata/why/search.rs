//! Looks for one small change after which the attempt is Accepted.

use std::time::{Duration, Instant};

use super::edit::Edit;
use super::sieve::Sieve;
use super::{python_edits, rust_edits};
use crate::kata::judge::{self, Cases, Toolchain, Verdict, progress};

/// No new batch of edits starts after the first time, and no confirmation after the second.
const SIFTING: Duration = Duration::from_secs(5);
const CONFIRMING: Duration = Duration::from_secs(8);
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

pub fn for_a_fix(sieve: &Sieve) -> Result<Search, String> {
    let (Sieve { problem, attempt, harness, .. }, started) = (sieve, Instant::now());
    let (mut edits, batch) = match attempt.toolchain {
        Toolchain::Python => (python_edits(*harness, attempt, true)?, PYTHON_BATCH),
        Toolchain::Rust => (rust_edits::of(&attempt.source), RUST_BATCH),
    };
    let confirm = |edit: &Edit| {
        judge::check(
            problem,
            &edit.applied(attempt),
            Cases::Unexplained,
            harness.time_limit.min(SLOWEST_FIX),
        )
    };
    let mut search = Search::default();
    if !sieve.is_fast_enough() {
        edits.retain(|edit| edit.rank == 0);
        search.tried = edits.len();
        let is_accepted = |edit: &Edit| {
            started.elapsed() < CONFIRMING
                && confirm(edit).is_ok_and(|report| report.verdict() == Verdict::Accepted)
        };
        return Ok(Search { fix: edits.into_iter().find(is_accepted), ..search });
    }
    for edits_now in edits.chunks(batch) {
        if started.elapsed() > SIFTING {
            return Ok(Search { is_cut_short: true, ..search });
        }
        progress::set(format!("trying small changes: {} of {}", search.tried, edits.len()));
        search.tried += edits_now.len();
        let Some(mut versions) =
            sieve.sifted(edits_now.to_vec(), started + SIFTING + Duration::from_secs(1))?
        else {
            continue;
        };
        search.tried -= versions.untried;
        search.is_cut_short |= versions.untried > 0;
        while !versions.alive.is_empty() {
            if started.elapsed() > CONFIRMING {
                return Ok(Search { is_cut_short: true, ..search });
            }
            let edit = versions.alive.remove(0);
            let report = confirm(&edit)?;
            if report.verdict() == Verdict::Accepted {
                return Ok(Search { fix: Some(edit), ..search });
            } else if let Some(case) = report.case().filter(|case| sieve.is_quick(case)) {
                sieve.keep_passing(&mut versions, &[case])?;
            }
        }
    }
    Ok(search)
}
