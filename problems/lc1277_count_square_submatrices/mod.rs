//! # 1277. Count Square Submatrices with All Ones
//!
//! The side of the largest square ending at a cell is also the number of squares that end there.

#[path = "../../tests/cases/lc1277_count_square_submatrices.rs"]
mod cases;
mod full_table;
pub mod mistakes;
mod solution;
mod spellings;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn count_squares(matrix: Vec<Vec<i32>>) -> i32,
    limits: [matrix(1..=300, int(0..=1))],
    second_version: full_table::Solution::count_squares,
    time: "O(m·n)",
    oracle: |matrix: Grid| squares::every_solid_side(&matrix).len() as i32,
    small_inputs: squares::small_inputs,
    large_inputs: squares::large_inputs,
    trace: trace::draw;

    mistakes {
        one_per_corner: nested_squares_share_a_corner => 4, spellings::ONE_PER_CORNER;
        no_diagonal: missing_corner_leaves_only_single_cells => 4;
        max_for_min: two_in_a_row_are_two_squares => 3, spellings::MAX;
        edges_mishandled: lone_one_on_the_edge_counts => 0, spellings::EDGES;
    }
}
