//! # 221. Maximal Square
//!
//! A square can grow only as far as the smallest of the three squares that touch its corner.

#[path = "../../tests/cases/lc0221_maximal_square.rs"]
mod cases;
mod full_table;
mod inputs;
pub mod mistakes;
mod solution;
mod spellings;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn maximal_square(matrix: Vec<Vec<char>>) -> i32,
    limits: [matrix(1..=300, letter("01"))],
    second_version: full_table::Solution::maximal_square,
    time: "O(m·n)",
    oracle: try_every_square,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    trace: trace::draw;

    mistakes {
        max_for_min: two_in_a_row_are_not_a_square => 4, spellings::MAX;
        no_diagonal: missing_corner_spoils_the_square => 4;
        area_as_state: side_three_has_area_nine => 25, spellings::AREA, spellings::UNSQUARED;
        edges_mishandled: lone_one_on_the_edge_counts => 0, spellings::EDGES;
        side_for_area: answer_is_the_area => 2, spellings::UNSQUARED;
        stale_side: zero_ends_the_square_above_it => 4;
    }
}

fn try_every_square(matrix: Vec<Vec<char>>) -> i32 {
    squares::every_solid_side(&digits(&matrix)).into_iter().fold(0, i32::max).pow(2)
}

fn digits(matrix: &[Vec<char>]) -> Grid {
    grid::from_fn(matrix.len(), matrix[0].len(), |r, c| i32::from(matrix[r][c] == '1'))
}
