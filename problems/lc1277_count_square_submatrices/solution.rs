use super::Solution;

impl Solution {
    pub fn count_squares(matrix: Vec<Vec<i32>>) -> i32 {
        let cols = matrix[0].len();
        let mut above = vec![0; cols + 1];
        let mut total = 0;
        for row in &matrix {
            let mut side = vec![0; cols + 1];
            for c in 1..=cols {
                if row[c - 1] == 1 {
                    side[c] = 1 + above[c].min(side[c - 1]).min(above[c - 1]);
                    // One square of each side from 1 to side[c] ends here.
                    total += side[c];
                }
            }
            above = side;
        }
        total
    }
}
