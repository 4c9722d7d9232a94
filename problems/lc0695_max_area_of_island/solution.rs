use super::Solution;

impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let mut best = 0;
        for r in 0..grid.len() {
            for c in 0..grid[0].len() {
                best = best.max(Self::area(&mut grid, r, c));
            }
        }
        best
    }

    fn area(grid: &mut [Vec<i32>], r: usize, c: usize) -> i32 {
        // Below 0 an index wraps to a huge one, which the bounds test rejects.
        if r >= grid.len() || c >= grid[0].len() || grid[r][c] == 0 {
            return 0;
        }
        grid[r][c] = 0;
        1 + Self::area(grid, r + 1, c)
            + Self::area(grid, r.wrapping_sub(1), c)
            + Self::area(grid, r, c + 1)
            + Self::area(grid, r, c.wrapping_sub(1))
    }
}
