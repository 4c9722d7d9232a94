impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let n = prices.len();
        let mut dp = vec![0; n + 2];
        for i in (0..n).rev() {
            dp[i] = dp[i + 1];
            for j in i + 1..n.min(i + 1002) {
                dp[i] = dp[i].max(prices[j] - prices[i] + dp[j + 2]);
            }
        }
        dp[0]
    }
}
