//! # 57. Insert Interval
//!
//! An old interval is wholly before the new one, wholly after it, or absorbed by it.

#[path = "../../tests/cases/lc0057_insert_interval.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn insert(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>>,
    limits: [list(0..=10_000, interval(0..=100_000).or_point()), interval(0..=100_000).or_point()],
    requires: inputs::sorted_and_apart,
    adjust: inputs::pull_apart,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(n)",
    oracle: pair_the_uncovered_ends,
    trace: trace::draw;

    mistakes {
        placed_only_before_a_later_one: empty_list_gets_the_new_interval => "[]";
        touching_kept_apart: equal_points_merge => "[[0,0],[0,0]]";
        start_not_extended: old_interval_may_start_first => "[[1,1]]";
        original_ends_reused: new_interval_bridges_two => "[[1,2]]";
    }
}

/// A block runs from a start with nothing just left of it to an end with nothing just right.
fn pair_the_uncovered_ends(mut all: Grid, new: Vec<i32>) -> Grid {
    all.push(new);
    let is_bare = |from: i32| !all.iter().any(|other| other[0] <= from && from < other[1]);
    let ends = |side: usize| -> std::collections::BTreeSet<i32> {
        all.iter().map(|one| one[side]).filter(|&at| is_bare(at - 1 + side as i32)).collect()
    };
    ends(0).into_iter().zip(ends(1)).map(|(start, end)| vec![start, end]).collect()
}
