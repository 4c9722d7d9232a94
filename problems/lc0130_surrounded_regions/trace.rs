//! The cells where DFS starts, the safe cells, and the captured ones.

use crate::kata::prelude::*;

pub fn draw(board: Vec<Vec<char>>) -> Trace {
    let cells = grid::cells(board.len(), board[0].len());
    let mut starts = cells.clone();
    starts.retain(|&(r, c)| board[r][c] == 'O' && graphs::beside(&board, (r, c)).len() < 4);
    let mut marked = board.clone();
    let mut stack = starts.clone();
    while let Some((r, c)) = stack.pop() {
        if marked[r][c] == 'O' {
            marked[r][c] = 'S';
            stack.extend(graphs::beside(&board, (r, c)));
        }
    }
    let captured: Vec<Cell> = cells.into_iter().filter(|&(r, c)| marked[r][c] == 'O').collect();
    let result =
        grid::from_fn(
            board.len(),
            board[0].len(),
            |r, c| {
                if marked[r][c] == 'S' { 'O' } else { 'X' }
            },
        );
    Trace {
        panels: vec![
            Panel::new("starts", &board, &starts),
            Panel::new("S is safe", &marked, &[]),
            Panel::new("captured", &result, &captured),
        ],
        summary: format!(
            "DFS starts from {}, and leaves {} to capture.",
            count(starts.len(), "border cell"),
            count(captured.len(), "cell")
        ),
    }
}
