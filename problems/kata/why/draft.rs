//! A version that is still wrong, and that the search may go on from.

use std::collections::VecDeque;

use super::edit::Edit;
use super::fix::Fix;
use super::sample::spread;
use super::score::Outcome;
use crate::kata::problem::{Case, Toolchain, Verdict};

/// How many of a draft's cases each of its edits is first run on, by what the draft did there.
const RIGHT_PROBES: usize = 6;
const WRONG_PROBES: usize = 8;
const UNANSWERED_PROBES: usize = 8;
/// How many edits go in one wave. Each Rust version must be compiled.
const PYTHON_WAVE: usize = 600;
const RUST_WAVE: usize = 80;
const GREAT_PROMISE: f64 = 0.6;
const CLEAR_PROMISE: f64 = 0.25;
const NO_PROMISE: f64 = -0.5;
const COST_OF_DOUBT: usize = 5;

pub struct Draft {
    pub fix: Fix,
    /// The index of the draft that it was made from.
    pub parent: Option<usize>,
    /// On each case of the sample.
    pub outcomes: Vec<Outcome>,
    /// How much its last edit seems to have helped.
    pub promise: f64,
    /// Known once it has had a full check.
    pub failure: Option<StillFails>,
    /// The edits that are still to be tried, once they have been listed.
    pub waves: Option<VecDeque<Vec<Edit>>>,
}

pub struct StillFails {
    pub verdict: Verdict,
    pub case: Case,
}

impl Draft {
    /// One to start from, which has not been run yet.
    pub fn of(fix: Fix) -> Self {
        Self { fix, parent: None, outcomes: Vec::new(), promise: 0.0, failure: None, waves: None }
    }

    pub fn crashes_on(&self, line: usize) -> bool {
        self.outcomes.iter().any(|got| matches!(got, Outcome::Crash(crash) if crash.line == line))
    }

    /// What going on from it costs, beyond the number of its rivals. Nearly any version has an edit
    /// that seems to help a little, so a long chain must show more.
    pub fn cost_of_doubt(&self) -> usize {
        let is_doubtful = self.fix.edits.len() > 1 && self.promise < CLEAR_PROMISE;
        if is_doubtful || self.promise < NO_PROMISE { COST_OF_DOUBT } else { 0 }
    }

    /// The indices in the sample of a few cases of each outcome. Those that it did not answer come
    /// last, since a version that loops is given up.
    pub fn probes(&self) -> Vec<usize> {
        let mut right = Vec::new();
        let mut wrong = Vec::new();
        let mut unanswered = Vec::new();
        for (at, outcome) in self.outcomes.iter().enumerate() {
            match outcome {
                Outcome::Right => right.push(at),
                Outcome::Wrong(_) => wrong.push(at),
                Outcome::Crash(_) | Outcome::Unanswered => unanswered.push(at),
            }
        }
        let mut probes = spread(&right, RIGHT_PROBES);
        // The smallest case is often one that needs a line of its own.
        probes.extend(wrong.first());
        probes.extend(spread(&wrong, WRONG_PROBES));
        probes.extend(spread(&unanswered, UNANSWERED_PROBES));
        probes
    }

    /// Groups edits that are about as likely as each other.
    pub fn set_waves(&mut self, edits: &[Edit]) {
        let size = match self.fix.attempt.toolchain {
            Toolchain::Python => PYTHON_WAVE,
            Toolchain::Rust => RUST_WAVE,
        };
        let tiers = edits.chunk_by(|one, next| tier(one) == tier(next));
        self.waves = Some(tiers.flat_map(|tier| tier.chunks(size)).map(<[_]>::to_vec).collect());
    }

    /// Puts edits before the others of the last tier.
    pub fn add_late_wave(&mut self, edits: Vec<Edit>) {
        if let (Some(waves), Some(first)) = (&mut self.waves, edits.first()) {
            let at = waves.partition_point(|wave| tier(&wave[0]) < tier(first));
            waves.insert(at, edits);
        }
    }

    /// How unlikely its next wave is to hold a fix, if it has one left.
    pub fn cost_of_next_wave(&self) -> Option<usize> {
        let Some(waves) = &self.waves else { return Some(0) };
        let tier = tier(waves.front()?.first()?);
        // One edit is a better answer than two, so the attempt itself goes a tier further.
        let costs = match self.parent {
            None => [0, 0, 4],
            Some(_) if self.promise >= GREAT_PROMISE => [0, 1, 3],
            Some(_) => [0, 3, 8],
        };
        Some(costs[tier])
    }
}

pub fn is_likely(edit: &Edit) -> bool {
    tier(edit) == 0
}

fn tier(edit: &Edit) -> usize {
    match edit.rank {
        ..=2 => 0,
        3 => 1,
        _ => 2,
    }
}
