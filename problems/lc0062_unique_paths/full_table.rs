pub struct Solution;

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let (rows, cols) = (m as usize, n as usize);
        Self::ways(rows, cols)[rows - 1][cols - 1]
    }

    pub fn ways(rows: usize, cols: usize) -> Vec<Vec<i32>> {
        let mut ways = vec![vec![1; cols]; rows];
        for r in 1..rows {
            for c in 1..cols {
                ways[r][c] = ways[r - 1][c] + ways[r][c - 1];
            }
        }
        ways
    }
}
