//! # 73. Set Matrix Zeroes
//!
//! A row or column with a zero loses its first cell anyway, so that cell can hold its flag.

#[path = "../../tests/cases/lc0073_set_matrix_zeroes.rs"]
mod cases;
mod inputs;
mod mistakes;
#[allow(clippy::ptr_arg, reason = "the signature is LeetCode's")]
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn set_zeroes(matrix: &mut Vec<Vec<i32>>),
    limits: [matrix(1..=200, int(i32::MIN..=i32::MAX).few(&[0, 1, -1]))],
    adjust: inputs::plant_zeros,
    small_inputs: inputs::likely_markers,
    large_inputs: inputs::zeros_far_out,
    time: "O(m·n)",
    memory: "O(1)",
    oracle: look_along_both_lines,
    trace: trace::draw;

    mistakes {
        clears_while_scanning: zero_in_the_corner_spares_the_inside => "[[0,0],[0,0]]";
        minus_one_as_marker: minus_one_is_an_ordinary_value => "[[0]]";
        corner_flags_both: zero_in_first_row_spares_first_column => "[[0,0],[0,0]]";
        flags_cleared_first: zero_in_the_corner_spares_the_inside => "[[0,0],[0,0]]";
    }
}

fn look_along_both_lines(matrix: Grid) -> Grid {
    grid::from_fn(matrix.len(), matrix[0].len(), |r, c| {
        let sees_a_zero = matrix[r].contains(&0) || matrix.iter().any(|row| row[c] == 0);
        if sees_a_zero { 0 } else { matrix[r][c] }
    })
}
