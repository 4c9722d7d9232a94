use super::Solution;

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let cols = n as usize;
        // One way leads to each cell of the first row.
        let mut ways = vec![1; cols];
        for _ in 1..m {
            for c in 1..cols {
                ways[c] += ways[c - 1];
            }
        }
        ways[cols - 1]
    }
}
