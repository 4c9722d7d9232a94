use super::Solution;

impl Solution {
    pub fn integer_break(n: i32) -> i32 {
        let n = n as usize;
        // dp[i] is the largest product of two or more parts that add up to i.
        let mut dp = vec![1; n + 1];
        for i in 2..=n {
            for first in 1..i {
                let rest = (i - first).max(dp[i - first]);
                dp[i] = dp[i].max(first * rest);
            }
        }
        dp[n] as i32
    }
}
