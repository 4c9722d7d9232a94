use super::Solution;

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let cols = matrix[0].len();
        // Shifted by one: side[0] is a border of zeros.
        let mut side = vec![0; cols + 1];
        let mut best = 0;
        for row in &matrix {
            let mut diagonal = 0;
            for c in 1..=cols {
                let above = side[c];
                let smallest = above.min(side[c - 1]).min(diagonal);
                side[c] = if row[c - 1] == '1' { smallest + 1 } else { 0 };
                best = best.max(side[c]);
                diagonal = above;
            }
        }
        best * best
    }
}
