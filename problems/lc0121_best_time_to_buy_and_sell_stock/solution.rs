use super::Solution;

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut min_price, mut best) = (prices[0], 0);
        for price in prices {
            min_price = min_price.min(price);
            best = best.max(price - min_price);
        }
        best
    }
}
