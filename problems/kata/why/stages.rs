//! The search in stages: tries each edit, keeps the few that help, and goes on from the best.

use std::time::Duration;

use super::candidates::{Wanted, edits_of};
use super::draft::{Draft, StillFails, is_likely};
use super::edit::Edit;
use super::fix::Fix;
use super::pairs::pairs;
use super::promise::{Alike, most_promising, promise};
use super::score::Outcome;
use super::versions::{Pace, Tried, Versions, is_quick};
use crate::kata::judge::check::Judge;
use crate::kata::judge::process::Harness;
use crate::kata::judge::scratch::Scratch;
use crate::kata::judge::{Attempt, Cases, Report, TimeLimit, progress};
use crate::kata::problem::{Case, Verdict};

/// Once the search has spent this much, it starts no new wave of edits.
const LAST_WAVE: Duration = Duration::from_millis(7000);
/// At this, it drops the rest of the wave that it is in.
const END_OF_PROBING: Duration = Duration::from_millis(7500);
/// After this, it gives no more versions a closer look.
const LAST_CHECK: Duration = Duration::from_millis(8500);
/// What a full check is charged for its cases, beyond the attempt's own time.
const COST_OF_A_CHECK: Duration = Duration::from_millis(300);
/// A change that needs longer than this for a case has only switched something off.
const SLOWEST_FIX: Duration = Duration::from_secs(3);
const MOST_EDITS: usize = 4;
/// Versions that pass every probe get their closer look in groups of this many.
const GROUP: usize = 12;

pub struct Stages<'a> {
    pub harness: Harness<'a>,
    pub sample: Vec<&'a Case>,
    /// The first is the attempt itself.
    pub drafts: Vec<Draft>,
    seen: Alike,
    /// The cases on which full checks have failed. One that caught a wrong edit may catch others.
    traps: Vec<Case>,
    pub tried: usize,
}

/// The edits of one wave, built.
struct Wave<'a> {
    parent: usize,
    edits: &'a [Edit],
    versions: Versions<'a>,
}

impl<'a> Stages<'a> {
    pub fn new(
        harness: Harness<'a>,
        attempt: &Attempt,
        sample: Vec<&'a Case>,
        failing: &Case,
    ) -> Self {
        let root = Draft::of(Fix::none(attempt));
        let traps = vec![failing.clone()];
        Self { harness, sample, drafts: vec![root], seen: Alike::default(), traps, tried: 0 }
    }

    /// A fix that is Accepted, if one is found in time.
    pub fn search(&mut self) -> Result<Option<Fix>, String> {
        while self.spent() < LAST_WAVE
            && let Some(parent) = self.likeliest_draft()
        {
            let stage = self.drafts[parent].fix.edits.len() + 1;
            progress::set(format!("looking for change {stage}: {} tried", self.tried));
            if let Some(fix) = self.try_next_wave(parent)? {
                return self.tidied(fix).map(Some);
            }
        }
        Ok(None)
    }

    fn spent(&self) -> Duration {
        self.harness.scratch.spent()
    }

    fn likeliest_draft(&self) -> Option<usize> {
        let mut costs = Vec::new();
        for (at, draft) in self.drafts.iter().enumerate() {
            let is_only_slow =
                draft.failure.as_ref().is_some_and(|StillFails { verdict, case }| {
                    *verdict == Verdict::TimeLimitExceeded && !is_quick(self.harness.problem, case)
                });
            if draft.fix.edits.len() < MOST_EDITS
                && !is_only_slow
                && let Some(cost) = draft.cost_of_next_wave()
            {
                costs.push((cost + self.cost_of_reaching(at), at));
            }
        }
        costs.into_iter().min().map(|(_, at)| at)
    }

    /// Each edit on the way to a draft costs one, and one more for each rival with more promise.
    fn cost_of_reaching(&self, at: usize) -> usize {
        let draft = &self.drafts[at];
        let Some(parent) = draft.parent else { return 0 };
        let rivals = self.drafts.iter().enumerate().filter(|(other_at, other)| {
            other.parent == draft.parent && (other.promise, at) > (draft.promise, *other_at)
        });
        self.cost_of_reaching(parent) + 1 + draft.cost_of_doubt() + rivals.count()
    }

    fn try_next_wave(&mut self, parent: usize) -> Result<Option<Fix>, String> {
        let attempt = self.drafts[parent].fix.attempt.clone();
        let draft = &mut self.drafts[parent];
        if draft.waves.is_none() {
            draft.set_waves(&edits_of(self.harness, &attempt, Wanted::Every)?);
        }
        let Some(mut edits) = draft.waves.as_mut().and_then(|waves| waves.pop_front()) else {
            return Ok(None);
        };
        let is_first = draft.outcomes.is_empty();
        if is_first {
            edits.push(Edit::default());
        }
        let mut versions = Versions::of(self.harness, &attempt, &edits, &self.traps[0])?;
        if is_first {
            let Some(unedited) = versions.numbers.pop() else { return Ok(None) };
            let tried = versions.run(&[unedited], &self.sample, Pace::Careful, Duration::MAX)?;
            draft.outcomes = tried.into_iter().flat_map(|tried| tried.outcomes).collect();
            self.seen.shut_out(&draft.outcomes);
        }
        self.try_wave(&Wave { parent, edits: &edits, versions })
    }

    fn try_wave(&mut self, wave: &Wave) -> Result<Option<Fix>, String> {
        let draft = &self.drafts[wave.parent];
        let probes = draft.probes();
        let mut cases: Vec<&Case> = probes.iter().map(|&at| self.sample[at]).collect();
        let mut before: Vec<Outcome> =
            probes.iter().map(|&at| draft.outcomes[at].clone()).collect();
        let own_trap = draft.failure.as_ref().map(|failure| failure.case.clone());
        if let Some(trap) = own_trap.as_ref().filter(|trap| is_quick(self.harness.problem, trap)) {
            cases.push(trap);
            before.push(Outcome::Unanswered);
        }
        let numbers = &wave.versions.numbers;
        let probed = wave.versions.run(numbers, &cases, Pace::Hasty, END_OF_PROBING)?;
        if self.tried == 0 {
            let pairs = pairs(&draft.fix.attempt, wave.edits, &cases, &before, &probed);
            self.drafts[wave.parent].add_late_wave(pairs);
        }
        self.tried += probed.len();

        let (passing, failing): (Vec<Tried>, Vec<Tried>) = probed.into_iter().partition(is_right);
        let passing: Vec<usize> = passing.iter().map(|tried| tried.number).collect();
        for group in passing.chunks(GROUP) {
            if let Some(fix) = self.look_closer(wave, group)? {
                return Ok(Some(fix));
            }
        }
        self.look_closer(wave, &most_promising(wave.edits, &cases, &before, failing))
    }

    /// Runs some versions on the whole sample. Those that pass it get a full check.
    fn look_closer(&mut self, wave: &Wave, numbers: &[usize]) -> Result<Option<Fix>, String> {
        for tried in wave.versions.run(numbers, &self.sample, Pace::Careful, LAST_CHECK)? {
            let edit = &wave.edits[tried.number];
            let parent = &self.drafts[wave.parent];
            let fix = parent.fix.and(edit);
            let promise = promise(edit, &self.sample, &parent.outcomes, &tried.outcomes);
            let mut failure = None;
            if is_right(&tried) && self.avoids_the_traps(wave, tried.number)? {
                let report = check_in_full(self.harness, &fix.attempt)?;
                if report.verdict() == Verdict::Accepted {
                    return Ok(Some(fix));
                }
                failure = report
                    .case()
                    .map(|case| StillFails { verdict: report.verdict(), case: case.clone() });
                self.traps.extend(report.case().cloned());
            }
            let is_new = self.seen.admits(&tried.outcomes);
            if is_new || failure.is_some() || edit.reason.is_some() && promise > 0.0 {
                let parent = Some(wave.parent);
                let outcomes = tried.outcomes;
                self.drafts.push(Draft { fix, parent, outcomes, promise, failure, waves: None });
            }
        }
        Ok(None)
    }

    fn avoids_the_traps(&self, wave: &Wave, number: usize) -> Result<bool, String> {
        let traps: Vec<&Case> = self.traps.iter().collect();
        let tried = wave.versions.run(&[number], &traps, Pace::Careful, LAST_CHECK)?;
        Ok(tried.first().is_some_and(is_right))
    }

    /// An early edit may have seemed to help only until the later ones were made, and an unlikely
    /// one may stand in for a likelier.
    fn tidied(&mut self, mut fix: Fix) -> Result<Fix, String> {
        for at in (0..fix.edits.len() - 1).rev() {
            if self.spent() > LAST_WAVE {
                break;
            }
            let Some(shorter) = fix.without(at, &self.drafts[0].fix.attempt) else { continue };
            if self.is_accepted(&shorter.attempt)? {
                fix = shorter;
            } else if !is_likely(&fix.edits[at]) {
                self.drafts.push(Draft::of(shorter));
                fix = self.try_next_wave(self.drafts.len() - 1)?.unwrap_or(fix);
            }
        }
        Ok(fix)
    }

    fn is_accepted(&self, attempt: &Attempt) -> Result<bool, String> {
        let versions = Versions::of(self.harness, attempt, &[Edit::default()], &self.traps[0])?;
        let tried = versions.run(&versions.numbers, &self.sample, Pace::Careful, Duration::MAX)?;
        Ok(tried.first().is_some_and(is_right)
            && check_in_full(self.harness, attempt)?.verdict() == Verdict::Accepted)
    }
}

fn is_right(tried: &Tried) -> bool {
    tried.outcomes.iter().all(Outcome::is_right)
}

/// Checks an edited attempt on every case, and charges the search for that.
pub fn check_in_full(harness: Harness, edited: &Attempt) -> Result<Report, String> {
    progress::set("checking a change on every case");
    let time_limit = TimeLimit {
        per_case: harness.time_limit.min(SLOWEST_FIX),
        per_tiny_loop: harness.tiny_loop_limit,
    };
    let scratch = Scratch::new()?;
    let mut judge = Judge::new(&scratch, harness.problem, edited, time_limit)?;
    let report = judge.check(Cases::Unexplained)?;
    harness.scratch.spend(scratch.spent() + COST_OF_A_CHECK);
    Ok(report)
}
