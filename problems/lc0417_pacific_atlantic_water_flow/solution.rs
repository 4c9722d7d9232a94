use super::Solution;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let climb_from = |shore_row: usize, shore_col: usize| {
            let mut drains = vec![vec![false; cols]; rows];
            let mut stack: Vec<(usize, usize)> = (0..cols).map(|c| (shore_row, c)).collect();
            stack.extend((0..rows).map(|r| (r, shore_col)));
            while let Some((r, c)) = stack.pop() {
                if drains[r][c] {
                    continue;
                }
                drains[r][c] = true;
                let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
                for (nr, nc) in [(r + 1, c), (r, c + 1), (up, c), (r, left)] {
                    if nr < rows && nc < cols && heights[nr][nc] >= heights[r][c] {
                        stack.push((nr, nc));
                    }
                }
            }
            drains
        };
        let (pacific, atlantic) = (climb_from(0, 0), climb_from(rows - 1, cols - 1));
        let mut both = Vec::new();
        for r in 0..rows {
            for c in 0..cols {
                if pacific[r][c] && atlantic[r][c] {
                    both.push(vec![r as i32, c as i32]);
                }
            }
        }
        both
    }
}
