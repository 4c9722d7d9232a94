//! # 56. Merge Intervals
//!
//! Once an interval starts after a block's end, so do all the rest, and the block is finished.

#[path = "../../tests/cases/lc0056_merge_intervals.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

use std::collections::BTreeSet;

problem! {
    fn merge(intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>>,
    limits: [list(1..=10_000, interval(0..=10_000).or_point())],
    answer: ANY_ORDER,
    small_inputs: inputs::small,
    large_inputs: inputs::many_blocks,
    time: "O(n log n)",
    oracle: pair_the_uncovered_ends,
    trace: trace::draw;

    mistakes {
        end_overwritten: inner_interval_does_not_shorten_the_block => "[[0,1]]";
        compared_with_previous: block_outlasts_its_inner_interval => "[[0,2],[2,2]]";
        not_sorted: input_may_be_unsorted => "[[1,1]]";
        touching_kept_apart: equal_points_merge => "[[0,0],[0,0]]";
        sorted_by_end: long_interval_swallows_several => "[[0,0],[0,2]]";
    }
}

/// A block runs from a start with nothing just left of it to an end with nothing just right.
fn pair_the_uncovered_ends(intervals: Grid) -> Grid {
    let is_bare = |from: i32| !intervals.iter().any(|other| other[0] <= from && from < other[1]);
    let starts: BTreeSet<i32> =
        intervals.iter().map(|one| one[0]).filter(|&at| is_bare(at - 1)).collect();
    let ends: BTreeSet<i32> =
        intervals.iter().map(|one| one[1]).filter(|&at| is_bare(at)).collect();
    starts.into_iter().zip(ends).map(|(start, end)| vec![start, end]).collect()
}
