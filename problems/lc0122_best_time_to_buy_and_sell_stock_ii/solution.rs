use super::Solution;

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut profit = 0;
        for i in 1..prices.len() {
            profit += (prices[i] - prices[i - 1]).max(0);
        }
        profit
    }
}
