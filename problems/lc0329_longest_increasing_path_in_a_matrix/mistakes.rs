//! Wrong versions of LC 329. The note gives the reason for each.

use crate::kata::prelude::*;

/// Treats the memo as a visited set.
pub fn visited_cell_counts_nothing(matrix: Vec<Vec<i32>>) -> i32 {
    fn dfs(matrix: &[Vec<i32>], memo: &mut [Vec<i32>], r: usize, c: usize) -> i32 {
        if memo[r][c] > 0 {
            return 0; // Wrong: its path continues this one too.
        }
        let mut best = 1;
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let nr = r.wrapping_add_signed(dr);
            let nc = c.wrapping_add_signed(dc);
            if nr < matrix.len() && nc < matrix[0].len() && matrix[nr][nc] > matrix[r][c] {
                best = best.max(1 + dfs(matrix, memo, nr, nc));
            }
        }
        memo[r][c] = best;
        best
    }

    let mut memo = vec![vec![0; matrix[0].len()]; matrix.len()];
    let mut longest = 0;
    for r in 0..matrix.len() {
        for c in 0..matrix[0].len() {
            longest = longest.max(dfs(&matrix, &mut memo, r, c));
        }
    }
    longest
}

/// Moves as the other grid problems do.
pub fn only_right_and_down(matrix: Vec<Vec<i32>>) -> i32 {
    fn dfs(matrix: &[Vec<i32>], memo: &mut [Vec<i32>], r: usize, c: usize) -> i32 {
        if memo[r][c] > 0 {
            return memo[r][c];
        }
        let mut best = 1;
        // Wrong: a path may go up and left as well.
        for (dr, dc) in [(1, 0), (0, 1)] {
            let nr = r.wrapping_add_signed(dr);
            let nc = c.wrapping_add_signed(dc);
            if nr < matrix.len() && nc < matrix[0].len() && matrix[nr][nc] > matrix[r][c] {
                best = best.max(1 + dfs(matrix, memo, nr, nc));
            }
        }
        memo[r][c] = best;
        best
    }

    let mut memo = vec![vec![0; matrix[0].len()]; matrix.len()];
    let mut longest = 0;
    for r in 0..matrix.len() {
        for c in 0..matrix[0].len() {
            longest = longest.max(dfs(&matrix, &mut memo, r, c));
        }
    }
    longest
}

/// Steps onto any neighbor that is not smaller.
pub fn equal_neighbors_allowed(matrix: Vec<Vec<i32>>) -> i32 {
    fn dfs(matrix: &[Vec<i32>], memo: &mut [Vec<i32>], r: usize, c: usize) -> i32 {
        step();
        if memo[r][c] > 0 {
            return memo[r][c];
        }
        let mut best = 1;
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let nr = r.wrapping_add_signed(dr);
            let nc = c.wrapping_add_signed(dc);
            // Wrong: two equal cells call each other forever.
            if nr < matrix.len() && nc < matrix[0].len() && matrix[nr][nc] >= matrix[r][c] {
                best = best.max(1 + dfs(matrix, memo, nr, nc));
            }
        }
        memo[r][c] = best;
        best
    }

    let mut memo = vec![vec![0; matrix[0].len()]; matrix.len()];
    let mut longest = 0;
    for r in 0..matrix.len() {
        for c in 0..matrix[0].len() {
            longest = longest.max(dfs(&matrix, &mut memo, r, c));
        }
    }
    longest
}

/// A plain DFS from every cell.
pub fn no_memo(matrix: Vec<Vec<i32>>) -> i32 {
    fn dfs(matrix: &[Vec<i32>], r: usize, c: usize) -> i32 {
        step();
        // Wrong: a cell is searched again for every path that reaches it.
        let mut best = 1;
        for (dr, dc) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let nr = r.wrapping_add_signed(dr);
            let nc = c.wrapping_add_signed(dc);
            if nr < matrix.len() && nc < matrix[0].len() && matrix[nr][nc] > matrix[r][c] {
                best = best.max(1 + dfs(matrix, nr, nc));
            }
        }
        best
    }

    let mut longest = 0;
    for r in 0..matrix.len() {
        for c in 0..matrix[0].len() {
            longest = longest.max(dfs(&matrix, r, c));
        }
    }
    longest
}
