impl Solution {
    pub fn count_squares(matrix: Vec<Vec<i32>>) -> i32 {
        let mut run = matrix.clone();
        let mut count = 0;
        for r in 0..run.len() {
            for c in 0..run[0].len() {
                if c > 0 && run[r][c] == 1 {
                    run[r][c] += run[r][c - 1];
                }
                let mut width = i32::MAX;
                for up in 0..=r {
                    width = width.min(run[r - up][c]);
                    if width <= up as i32 {
                        break;
                    }
                    count += 1;
                }
            }
        }
        count
    }
}
