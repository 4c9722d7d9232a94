//! # 120. Triangle
//!
//! Every cell has two children but not always two parents, so filling upward leaves no edge cases.

#[path = "../../tests/cases/lc0120_triangle.rs"]
mod cases;
mod full_table;
mod inputs;
pub mod mistakes;
mod solution;
mod spellings;
mod trace;

use crate::kata::prelude::*;

const VALUES: grid::Values = -10_000..=10_000;

problem! {
    fn minimum_total(triangle: Vec<Vec<i32>>) -> i32,
    limits: [list(1..=200, list(1..=200, int(VALUES)).small(6)).small(6)],
    requires: inputs::rows_grow_by_one,
    adjust: inputs::cut_to_a_triangle,
    second_version: full_table::Solution::minimum_total,
    time: "O(n²)",
    memory: "O(n)",
    oracle: try_every_choice,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    trace: trace::draw;

    mistakes {
        greedy_step: cheap_step_hides_a_cheaper_leaf => 0, spellings::GREEDY;
        row_minimums: row_minimums_need_not_touch => -2;
        missing_parent_is_zero: edge_cell_has_one_parent => 0, spellings::ZERO_PARENT;
        overwritten_row: two_leaves_are_never_both_taken => -2, spellings::OVERWRITTEN;
        corner_as_answer: path_may_end_on_the_left => 0, spellings::CORNER;
    }
}

/// Bit r of `choices` says whether the step out of row r goes to the right.
fn try_every_choice(triangle: Grid) -> i32 {
    let total = |choices: u32| {
        let column = |r: usize| (choices % (1 << r)).count_ones() as usize;
        triangle.iter().enumerate().map(|(r, row)| row[column(r)]).sum()
    };
    (0..1 << (triangle.len() - 1)).map(total).fold(i32::MAX, i32::min)
}
