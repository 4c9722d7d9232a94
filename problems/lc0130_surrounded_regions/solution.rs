use super::Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let rows = board.len();
        let cols = board[0].len();
        let mut stack = Vec::new();
        for r in 0..rows {
            stack.extend([(r, 0), (r, cols - 1)]);
        }
        for c in 0..cols {
            stack.extend([(0, c), (rows - 1, c)]);
        }
        while let Some((r, c)) = stack.pop() {
            // Below 0 an index wraps to a huge one, which the bounds test rejects.
            if r < rows && c < cols && board[r][c] == 'O' {
                board[r][c] = 'S';
                stack.extend([
                    (r + 1, c),
                    (r, c + 1),
                    (r.wrapping_sub(1), c),
                    (r, c.wrapping_sub(1)),
                ]);
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == 'S' { 'O' } else { 'X' };
        }
    }
}
