//! # 931. Minimum Falling Path Sum
//!
//! With both ends free, the whole first row is the base case and the whole last row holds the
//! answer.

#[path = "../../tests/cases/lc0931_minimum_falling_path_sum.rs"]
mod cases;
mod full_table;
mod inputs;
pub mod mistakes;
mod solution;
mod spellings;
mod trace;

use crate::kata::prelude::*;

const VALUES: grid::Values = -100..=100;

problem! {
    fn min_falling_path_sum(matrix: Vec<Vec<i32>>) -> i32,
    limits: [matrix(1..=100, int(VALUES)).square().few(&[-1, 0, 2])],
    second_version: full_table::Solution::min_falling_path_sum,
    time: "O(n²)",
    oracle: |matrix: Grid| every_fall(&matrix, 0, 0..matrix.len()).into_iter().fold(i32::MAX, i32::min),
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    trace: trace::draw;

    mistakes {
        zero_padding: path_cannot_enter_from_the_side => 0;
        wraps_around: first_and_last_columns_do_not_touch => -2, spellings::WRAPPING;
        overwritten_row: one_cell_is_taken_from_each_row => -2, spellings::OVERWRITTEN;
        corner_as_answer: path_may_end_in_any_column => 0;
        greedy_step: cheapest_start_is_too_far_away => -1, spellings::GREEDY;
    }
}

/// The columns that touch column `c` in a matrix of side `n`.
fn near(c: usize, n: usize) -> std::ops::Range<usize> {
    c.saturating_sub(1)..(c + 2).min(n)
}

/// The sum of each path that starts in row `r`, in one of `columns`.
fn every_fall(matrix: &Grid, r: usize, columns: std::ops::Range<usize>) -> Vec<i32> {
    let Some(row) = matrix.get(r) else { return vec![0] };
    let through = |c| {
        every_fall(matrix, r + 1, near(c, row.len())).into_iter().map(move |rest| row[c] + rest)
    };
    columns.flat_map(through).collect()
}
