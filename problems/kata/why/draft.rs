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

pub struct Draft {
    pub fix: Fix,
    /// The index of the draft that it was made from.
    pub parent: Option<usize>,
    /// On each case of the sample.
    pub outcomes: Vec<Outcome>,
    /// How much its last edit seems to have helped.
    pub promise: f64,
    /// Known once it has had a full check.
    pub failure: Option<(Verdict, Case)>,
    /// The edits that are still to be tried, once they have been listed.
    pub waves: Option<VecDeque<Vec<Edit>>>,
}

impl Draft {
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

    /// How unlikely its next wave is to hold a fix, if it has one left.
    pub fn cost_of_next_wave(&self) -> Option<usize> {
        let Some(waves) = &self.waves else { return Some(0) };
        let tier = tier(waves.front()?.first()?);
        // One edit is a better answer than two, so the attempt itself goes a tier further.
        Some(if self.parent.is_none() { [0, 0, 4][tier] } else { [0, 2, 5][tier] })
    }
}

fn tier(edit: &Edit) -> usize {
    match edit.rank {
        ..=2 => 0,
        3 => 1,
        _ => 2,
    }
}
