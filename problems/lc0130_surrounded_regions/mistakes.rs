//! Wrong versions of LC 130. The note gives the reason for each.

use crate::kata::prelude::*;

use super::inputs::Board;

/// Starts from the first row and the first column.
pub fn two_borders_only(board: &mut Board) {
    let mut starts = border(board);
    starts.retain(|&(r, c)| r == 0 || c == 0); // Wrong: the other two sides are borders too.
    mark_safe(board, starts);
    capture(board);
}

/// Ends with two separate `if`s.
pub fn restored_then_flipped(board: &mut Board) {
    let starts = border(board);
    mark_safe(board, starts);
    for cell in board.iter_mut().flatten() {
        if *cell == 'S' {
            *cell = 'O';
        }
        // Wrong: this also sees the cell that was just restored.
        if *cell == 'O' {
            *cell = 'X';
        }
    }
}

/// Spares the border's cells and their neighbors.
pub fn safe_for_one_step(board: &mut Board) {
    let mut starts = border(board);
    starts.retain(|&(r, c)| board[r][c] == 'O');
    for start in starts {
        // Wrong: the neighbors' neighbors are safe as well.
        for (r, c) in [vec![start], graphs::beside(board, start)].concat() {
            if board[r][c] == 'O' {
                board[r][c] = 'S';
            }
        }
    }
    capture(board);
}

fn border(board: &[Vec<char>]) -> Vec<Cell> {
    let mut cells = grid::cells(board.len(), board[0].len());
    cells.retain(|&cell| graphs::beside(board, cell).len() < 4);
    cells
}

fn mark_safe(board: &mut [Vec<char>], mut stack: Vec<Cell>) {
    while let Some((r, c)) = stack.pop() {
        if board[r][c] == 'O' {
            board[r][c] = 'S';
            stack.extend(graphs::beside(board, (r, c)));
        }
    }
}

fn capture(board: &mut [Vec<char>]) {
    for cell in board.iter_mut().flatten() {
        *cell = if *cell == 'S' { 'O' } else { 'X' };
    }
}
