//! # 435. Non-overlapping Intervals
//!
//! Removing the fewest is keeping the most, and the interval that ends first can replace the first
//! of any best choice.

#[path = "../../tests/cases/lc0435_non_overlapping_intervals.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn erase_overlap_intervals(intervals: Vec<Vec<i32>>) -> i32,
    limits: [list(1..=100_000, interval(-50_000..=50_000))],
    small_inputs: inputs::small,
    large_inputs: inputs::short_and_crowded,
    time: "O(n log n)",
    oracle: try_every_subset,
    trace: trace::draw;

    mistakes {
        earliest_start_kept: long_early_interval_must_go => "2";
        shortest_kept: short_interval_may_block_two => "2";
        touching_removed: leetcode_example_3 => "1";
        end_starts_at_zero: first_interval_may_be_negative => "1";
        table_of_chains: longest_chain_needs_no_removal => TOO_SLOW;
    }
}

fn try_every_subset(list: Grid) -> i32 {
    let n = list.len();
    let mut clashes = grid::cells(n, n);
    clashes.retain(|&(a, b)| a < b && list[a][0] < list[b][1] && list[b][0] < list[a][1]);
    let ends_every_clash = |gone: &u32| clashes.iter().all(|&(a, b)| gone & (1 << a | 1 << b) != 0);
    (0..1 << n).filter(ends_every_clash).map(u32::count_ones).min().unwrap_or(0) as i32
}
