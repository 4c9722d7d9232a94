use super::Solution;

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let padded = [vec![1], nums, vec![1]].concat();
        let n = padded.len();
        // dp[left][right] is the most from the balloons strictly between the two.
        let mut dp = vec![vec![0; n]; n];
        for left in (0..n).rev() {
            for right in left + 2..n {
                for last in left + 1..right {
                    let coins = padded[left] * padded[last] * padded[right];
                    dp[left][right] = dp[left][right].max(dp[left][last] + coins + dp[last][right]);
                }
            }
        }
        dp[0][n - 1]
    }
}
