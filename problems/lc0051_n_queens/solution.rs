use super::Solution;

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            rows: Vec::new(),
            cols: vec![false; n],
            diagonals: vec![false; 2 * n],
            anti_diagonals: vec![false; 2 * n],
            boards: Vec::new(),
        };
        search.backtrack(0, n);
        search.boards
    }
}

struct Search {
    rows: Vec<String>,
    cols: Vec<bool>,
    diagonals: Vec<bool>,
    anti_diagonals: Vec<bool>,
    boards: Vec<Vec<String>>,
}

impl Search {
    fn backtrack(&mut self, row: usize, n: usize) {
        if row == n {
            self.boards.push(self.rows.clone());
            return;
        }
        for col in 0..n {
            if self.cols[col] || self.diagonals[n + row - col] || self.anti_diagonals[row + col] {
                continue;
            }
            self.mark(row, col, n, true);
            self.rows.push(".".repeat(col) + "Q" + &".".repeat(n - 1 - col));
            self.backtrack(row + 1, n);
            self.rows.pop();
            self.mark(row, col, n, false);
        }
    }

    fn mark(&mut self, row: usize, col: usize, n: usize, is_taken: bool) {
        self.cols[col] = is_taken;
        self.diagonals[n + row - col] = is_taken;
        self.anti_diagonals[row + col] = is_taken;
    }
}
