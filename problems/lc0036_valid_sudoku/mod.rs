//! # 36. Valid Sudoku
//!
//! Each cell is in one row, one column and one box, so one pass with a set for each finds any repeat.

#[path = "../../tests/cases/lc0036_valid_sudoku.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool,
    limits: [matrix(9..=9, letter(".123456789"))],
    adjust: inputs::blank_the_repeats,
    small_inputs: inputs::barely_valid_or_not,
    time: "O(1)",
    oracle: compare_every_two_cells,
    trace: trace::draw;

    mistakes {
        box_index_adds: different_boxes_may_share_a_digit => false;
        skips_the_boxes: repeat_in_a_box_alone => true;
        counts_empty_cells: empty_board_is_valid => false;
        shares_one_set: different_boxes_may_share_a_digit => false;
    }
}

fn compare_every_two_cells(board: Vec<Vec<char>>) -> bool {
    let mut filled = grid::cells(9, 9);
    filled.retain(|&(r, c)| board[r][c] != '.');
    for (at, &(r, c)) in filled.iter().enumerate() {
        for &(row, col) in &filled[..at] {
            if board[r][c] == board[row][col] && inputs::share_a_group((r, c), (row, col)) {
                return false;
            }
        }
    }
    true
}
