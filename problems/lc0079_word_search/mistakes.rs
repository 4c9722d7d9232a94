//! Wrong versions of LC 79. The note gives the reason for each.

use std::collections::HashSet;

use crate::kata::prelude::*;

/// Marks cells as a flood fill does.
pub fn marks_never_undone(mut board: Vec<Vec<char>>, word: String) -> bool {
    fn dfs(board: &mut [Vec<char>], r: usize, c: usize, rest: &[char]) -> bool {
        if r >= board.len() || c >= board[0].len() || board[r][c] != rest[0] {
            return false;
        }
        if rest.len() == 1 {
            return true;
        }
        board[r][c] = '#'; // Wrong: stays, even if this path fails.
        let around = [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
        around.into_iter().any(|(r, c)| dfs(board, r, c, &rest[1..]))
    }
    let word: Vec<char> = word.chars().collect();
    let (rows, cols) = (board.len(), board[0].len());
    (0..rows).any(|r| (0..cols).any(|c| dfs(&mut board, r, c, &word)))
}

/// Keeps no record of the path.
pub fn cells_reused(board: Vec<Vec<char>>, word: String) -> bool {
    fn dfs(board: &[Vec<char>], r: usize, c: usize, rest: &[char]) -> bool {
        step();
        if r >= board.len() || c >= board[0].len() || board[r][c] != rest[0] {
            return false;
        }
        if rest.len() == 1 {
            return true;
        }
        // Wrong: this cell is not marked, so the path can come back to it.
        let around = [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
        around.into_iter().any(|(r, c)| dfs(board, r, c, &rest[1..]))
    }
    let word: Vec<char> = word.chars().collect();
    let (rows, cols) = (board.len(), board[0].len());
    (0..rows).any(|r| (0..cols).any(|c| dfs(&board, r, c, &word)))
}

/// Remembers each cell and position in the word from which the search has failed.
pub fn failures_memoised(mut board: Vec<Vec<char>>, word: String) -> bool {
    type Failed = HashSet<(Cell, usize)>;
    fn dfs(
        board: &mut [Vec<char>],
        r: usize,
        c: usize,
        rest: &[char],
        failed: &mut Failed,
    ) -> bool {
        if r >= board.len() || c >= board[0].len() || board[r][c] != rest[0] {
            return false;
        }
        if rest.len() == 1 {
            return true;
        }
        if !failed.insert(((r, c), rest.len())) {
            return false; // Wrong: it failed with other cells taken.
        }
        board[r][c] = '#';
        let around = [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
        let found = around.into_iter().any(|(r, c)| dfs(board, r, c, &rest[1..], failed));
        board[r][c] = rest[0];
        found
    }
    let word: Vec<char> = word.chars().collect();
    let (rows, cols) = (board.len(), board[0].len());
    let mut failed = Failed::new();
    (0..rows).any(|r| (0..cols).any(|c| dfs(&mut board, r, c, &word, &mut failed)))
}

/// Sees that the word is finished only after a step to a cell inside the board.
pub fn success_needs_a_neighbour(mut board: Vec<Vec<char>>, word: String) -> bool {
    fn dfs(board: &mut [Vec<char>], r: usize, c: usize, rest: &[char]) -> bool {
        if r >= board.len() || c >= board[0].len() {
            return false; // Wrong: the word may be finished already.
        }
        if rest.first() != Some(&board[r][c]) {
            return rest.is_empty();
        }
        board[r][c] = '#';
        let around = [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
        let found = around.into_iter().any(|(r, c)| dfs(board, r, c, &rest[1..]));
        board[r][c] = rest[0];
        found
    }
    let word: Vec<char> = word.chars().collect();
    let (rows, cols) = (board.len(), board[0].len());
    (0..rows).any(|r| (0..cols).any(|c| dfs(&mut board, r, c, &word)))
}
