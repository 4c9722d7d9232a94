use super::Solution;

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        /// The cells in the longest path that starts here. In the memo, 0 means not yet known.
        fn dfs(matrix: &[Vec<i32>], memo: &mut [Vec<i32>], r: usize, c: usize) -> i32 {
            if memo[r][c] > 0 {
                return memo[r][c];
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
}
