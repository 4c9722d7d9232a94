//! # 40. Combination Sum II
//!
//! After sorting, one loop tries only the first of equal values. The later copies are still open to
//! deeper calls.

#[path = "../../tests/cases/lc0040_combination_sum_ii.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn combination_sum2(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>>,
    limits: [list(1..=100, int(1..=50)), int(1..=30).few(&[1, 2, 3, 4])],
    small_inputs: inputs::low_values,
    large_inputs: inputs::many_repeats,
    answer: ANY_ORDER_AT_BOTH_LEVELS,
    time: "O(n·2ⁿ)",
    oracle: grow_a_set_for_each_total,
    trace: trace::draw;

    mistakes {
        repeats_not_skipped: equal_values_give_one_answer => "[[1],[1]]";
        skips_at_every_depth: both_copies_may_be_used => "[]";
        candidate_reused: one_copy_is_used_once => "[[1,1]]";
        duplicates_removed_afterward: hundred_ones_give_one_answer => TOO_SLOW;
    }
}

/// A 0/1 knapsack whose cells are sets of combinations, so that the sets drop the repeats.
fn grow_a_set_for_each_total(candidates: Vec<i32>, target: i32) -> Grid {
    let mut by_total = vec![std::collections::BTreeSet::new(); target as usize + 1];
    by_total[0].insert(Vec::new());
    for value in candidates {
        for total in (value..=target).rev() {
            for mut values in by_total[(total - value) as usize].clone() {
                values.push(value);
                values.sort_unstable();
                by_total[total as usize].insert(values);
            }
        }
    }
    by_total.swap_remove(target as usize).into_iter().collect()
}
