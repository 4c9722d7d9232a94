//! Wrong versions of LC 40. The note gives the reason for each.

use crate::kata::prelude::*;

/// Treats equal values as different choices.
pub fn repeats_not_skipped(candidates: Vec<i32>, target: i32) -> Grid {
    // Wrong: the second copy builds what the first did.
    search(candidates, target, Rules { skips_a_repeat: |_, _| false, ..RIGHT })
}

/// Tests `i > 0`.
pub fn skips_at_every_depth(candidates: Vec<i32>, target: i32) -> Grid {
    // Wrong: at `start`, the copy before is in the path, and was not tried in this loop.
    search(candidates, target, Rules { skips_a_repeat: |i, _| i > 0, ..RIGHT })
}

/// Recurses as in 39.
pub fn candidate_reused(candidates: Vec<i32>, target: i32) -> Grid {
    // Wrong: candidate i is used up.
    search(candidates, target, Rules { next_start: |i| i, ..RIGHT })
}

/// Builds every choice of positions, and keeps one of each.
pub fn duplicates_removed_afterward(candidates: Vec<i32>, target: i32) -> Grid {
    let mut all = repeats_not_skipped(candidates, target);
    all.sort_unstable();
    all.dedup(); // Wrong: the time is already spent.
    all
}

/// The two places where the solution is easy to get wrong.
struct Rules {
    /// Takes i and `start`, where candidate i equals the one before it.
    skips_a_repeat: fn(usize, usize) -> bool,
    next_start: fn(usize) -> usize,
}

const RIGHT: Rules = Rules { skips_a_repeat: |i, start| i > start, next_start: |i| i + 1 };

fn search(mut candidates: Vec<i32>, target: i32, rules: Rules) -> Grid {
    candidates.sort_unstable();
    let mut all = Vec::new();
    let mut calls = vec![(Vec::new(), 0, target)];
    while let Some((path, start, remaining)) = calls.pop() {
        for i in (start..candidates.len()).rev() {
            step();
            let value = candidates[i];
            let is_repeat = i > 0 && value == candidates[i - 1];
            if value <= remaining && !(is_repeat && (rules.skips_a_repeat)(i, start)) {
                let longer = [&path[..], &[value]].concat();
                calls.push((longer, (rules.next_start)(i), remaining - value));
            }
        }
        if remaining == 0 {
            all.push(path);
        }
    }
    all
}
