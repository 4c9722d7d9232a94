use super::Solution;

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut islands = 0;
        for row in 0..rows {
            for col in 0..cols {
                if grid[row][col] != '1' {
                    continue;
                }
                islands += 1;
                grid[row][col] = '0';
                let mut stack = vec![(row, col)];
                while let Some((r, c)) = stack.pop() {
                    // Below 0 an index wraps to a huge one, which the bounds test rejects.
                    let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
                    for (r, c) in [(r + 1, c), (r, c + 1), (up, c), (r, left)] {
                        if r < rows && c < cols && grid[r][c] == '1' {
                            grid[r][c] = '0';
                            stack.push((r, c));
                        }
                    }
                }
            }
        }
        islands
    }
}
