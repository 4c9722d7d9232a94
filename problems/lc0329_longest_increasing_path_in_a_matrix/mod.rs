//! # 329. Longest Increasing Path in a Matrix
//!
//! An increasing path never returns to a cell, so the way into a cell cannot change its answer.

#[path = "../../tests/cases/lc0329_longest_increasing_path_in_a_matrix.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

use std::collections::BTreeSet;

problem! {
    fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32,
    limits: [matrix(1..=200, int(0..=i32::MAX))],
    small_inputs: inputs::distinct_values,
    large_inputs: inputs::long_and_many_paths,
    time: "O(m·n)",
    oracle: lengthen_all_paths_together,
    trace: trace::draw;

    mistakes {
        visited_cell_counts_nothing: path_may_join_one_already_searched => "1";
        only_right_and_down: path_may_go_up_or_left => "1";
        equal_neighbors_allowed: equal_cells_do_not_connect => PANICS;
        no_memo: slope_has_exponentially_many_paths => TOO_SLOW;
    }
}

/// Keeps the cells at which a path of the current length can end, until there are none.
fn lengthen_all_paths_together(matrix: Grid) -> i32 {
    let mut ends = BTreeSet::from_iter(grid::cells(matrix.len(), matrix[0].len()));
    let mut length = 0;
    while !ends.is_empty() {
        length += 1;
        for (r, c) in std::mem::take(&mut ends) {
            let around = graphs::beside(&matrix, (r, c)).into_iter();
            ends.extend(around.filter(|&(nr, nc)| matrix[nr][nc] > matrix[r][c]));
        }
    }
    length
}
