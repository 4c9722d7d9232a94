//! # 130. Surrounded Regions
//!
//! A region survives exactly when it touches the border, so a search from the border finds them
//! all.

#[path = "../../tests/cases/lc0130_surrounded_regions.rs"]
mod cases;
mod inputs;
mod mistakes;
#[allow(clippy::ptr_arg, reason = "the signature is LeetCode's")]
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn solve(board: &mut Vec<Vec<char>>),
    limits: [matrix(1..=200, letter("XO")).small(7)],
    small_inputs: inputs::walled_with_one_door,
    large_inputs: inputs::large,
    time: "O(m·n)",
    oracle: look_at_each_region,
    trace: trace::draw;

    mistakes {
        two_borders_only: last_row_and_column_are_borders => r#"[["X","X"],["X","X"]]"#;
        restored_then_flipped: border_cell_survives => r#"[["X"]]"#;
        safe_for_one_step: safety_spreads_along_a_region
            => r#"[["X","X","X","X"],["X","X","O","O"],["X","X","X","X"]]"#;
    }
}

/// Grows each cell's own region, and captures the cell if all of that has four neighbors.
fn look_at_each_region(board: Vec<Vec<char>>) -> Vec<Vec<char>> {
    grid::from_fn(board.len(), board[0].len(), |row, col| {
        let mut region = vec![(row, col)];
        let mut next = 0;
        while board[row][col] == 'O' && next < region.len() {
            let mut around = graphs::beside(&board, region[next]);
            if around.len() < 4 {
                return 'O';
            }
            around.retain(|&(r, c)| board[r][c] == 'O' && !region.contains(&(r, c)));
            region.extend(around);
            next += 1;
        }
        'X'
    })
}
