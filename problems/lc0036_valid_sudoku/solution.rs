use super::Solution;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        // For each row, column and box: has this digit appeared in it?
        let mut rows = [[false; 9]; 9];
        let mut cols = [[false; 9]; 9];
        let mut boxes = [[false; 9]; 9];
        for r in 0..9 {
            for c in 0..9 {
                if board[r][c] == '.' {
                    continue;
                }
                let digit = board[r][c] as usize - '1' as usize;
                let b = r / 3 * 3 + c / 3;
                if rows[r][digit] || cols[c][digit] || boxes[b][digit] {
                    return false;
                }
                rows[r][digit] = true;
                cols[c][digit] = true;
                boxes[b][digit] = true;
            }
        }
        true
    }
}
