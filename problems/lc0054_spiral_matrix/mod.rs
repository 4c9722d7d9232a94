//! # 54. Spiral Matrix
//!
//! The unread cells always form a rectangle, so four bounds are all that there is to remember.

#[path = "../../tests/cases/lc0054_spiral_matrix.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32>,
    limits: [matrix(1..=10, int(-100..=100))],
    small_inputs: inputs::every_shape,
    time: "O(m·n)",
    oracle: turn_when_blocked,
    trace: trace::draw;

    mistakes {
        last_line_read_twice: single_row_is_not_read_back => "[0,0,0]";
        only_whole_rings: one_cell_is_a_ring => "[]";
        zero_marks_visited: single_row_is_not_read_back => PANICS;
        corners_read_twice: one_cell_is_a_ring => "[0,0]";
    }
}

/// Walks straight on, and turns right at an edge or a cell that it has seen.
fn turn_when_blocked(matrix: Grid) -> Vec<i32> {
    let mut unseen = grid::cells(matrix.len(), matrix[0].len());
    let mut at = unseen.remove(0);
    let mut heading: (isize, isize) = (0, 1);
    let mut order = vec![matrix[0][0]];
    while !unseen.is_empty() {
        let ahead = (at.0.wrapping_add_signed(heading.0), at.1.wrapping_add_signed(heading.1));
        if let Some(index) = unseen.iter().position(|&cell| cell == ahead) {
            at = unseen.swap_remove(index);
            order.push(matrix[at.0][at.1]);
        } else {
            heading = (heading.1, -heading.0);
        }
    }
    order
}
