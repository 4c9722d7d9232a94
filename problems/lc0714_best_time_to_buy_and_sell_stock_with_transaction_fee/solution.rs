use super::Solution;

impl Solution {
    pub fn max_profit(prices: Vec<i32>, fee: i32) -> i32 {
        // The best balance so far without a share, and with one.
        let mut cash = 0;
        let mut hold = -prices[0];
        for price in prices {
            cash = cash.max(hold + price - fee);
            hold = hold.max(cash - price);
        }
        cash
    }
}
