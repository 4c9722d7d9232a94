use super::Solution;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut visited = vec![vec![false; n]; n];
        visited[0][0] = true;
        let mut heap = BinaryHeap::from([Reverse((grid[0][0], 0, 0))]);
        loop {
            let Reverse((time, r, c)) = heap.pop().unwrap();
            if r == n - 1 && c == n - 1 {
                return time;
            }
            // Below 0 an index wraps to a huge one, which the bounds test rejects.
            for (r, c) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
                if r < n && c < n && !visited[r][c] {
                    visited[r][c] = true;
                    heap.push(Reverse((time.max(grid[r][c]), r, c)));
                }
            }
        }
    }
}
