//! Boards whose regions have one way out, or none.

use crate::kata::prelude::*;

pub type Board = Vec<Vec<char>>;

/// A border of X, around O wherever `is_open` holds.
pub fn walled(rows: usize, cols: usize, mut is_open: impl FnMut(usize, usize) -> bool) -> Board {
    grid::from_fn(rows, cols, |r, c| {
        let is_inside = r > 0 && c > 0 && r + 1 < rows && c + 1 < cols;
        if is_inside && is_open(r - 1, c - 1) { 'O' } else { 'X' }
    })
}

pub fn walled_with_one_door(rng: &mut Rng) -> Vec<Board> {
    let mut boards = Vec::new();
    for _ in 0..300 {
        let rows = 3 + rng.below(6);
        let cols = 3 + rng.below(6);
        let mut board = walled(rows, cols, |_, _| rng.chance(70));
        let r = rng.below(rows);
        let c = rng.below(cols);
        let (r, c) = rng.pick(&[(r, 0), (r, cols - 1), (0, c), (rows - 1, c)]);
        board[r][c] = 'O';
        boards.push(board);
    }
    boards
}

/// One corridor whose only door is at its far end, and the most regions.
pub fn large(_: &mut Rng) -> Vec<Board> {
    let mut winding = walled(199, 200, |r, c| graphs::is_on_snake(198, (r, c)));
    winding[198][198] = 'O';
    vec![winding, walled(200, 200, |r, c| (r + c) % 2 == 0)]
}
