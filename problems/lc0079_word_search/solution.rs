use super::Solution;

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        fn dfs(board: &mut [Vec<char>], r: usize, c: usize, rest: &[char]) -> bool {
            if r >= board.len() || c >= board[0].len() || board[r][c] != rest[0] {
                return false;
            }
            if rest.len() == 1 {
                return true;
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
}
