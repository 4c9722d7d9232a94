//! # 74. Search a 2D Matrix
//!
//! Read row by row, the matrix is one sorted array, and a division turns an index into a cell.

#[path = "../../tests/cases/lc0074_search_a_2d_matrix.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool,
    limits: [matrix(1..=100, int(-10_000..=10_000)), int(-10_000..=10_000)],
    requires: inputs::is_in_order,
    adjust: inputs::sort_and_aim,
    small_inputs: inputs::every_target,
    time: "O(log(m·n))",
    oracle: read_every_cell,
    trace: trace::draw;

    mistakes {
        divides_by_the_rows: one_row_is_wider_than_tall => PANICS;
        last_candidate_unchecked: only_cell_is_the_target => false;
        row_must_start_below: only_cell_is_the_target => false;
    }
}

fn read_every_cell(matrix: Vec<Vec<i32>>, target: i32) -> bool {
    matrix.iter().any(|row| row.contains(&target))
}
