use super::Solution;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let search_from = |border_row: usize, border_col: usize| {
            let mut visited = vec![vec![false; cols]; rows];
            let mut stack: Vec<(usize, usize)> = (0..cols).map(|c| (border_row, c)).collect();
            stack.extend((0..rows).map(|r| (r, border_col)));
            while let Some((r, c)) = stack.pop() {
                if visited[r][c] {
                    continue;
                }
                visited[r][c] = true;
                let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
                for (nr, nc) in [(r + 1, c), (r, c + 1), (up, c), (r, left)] {
                    if nr < rows && nc < cols && heights[nr][nc] >= heights[r][c] {
                        stack.push((nr, nc));
                    }
                }
            }
            visited
        };
        let (pacific, atlantic) = (search_from(0, 0), search_from(rows - 1, cols - 1));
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
