use super::Solution;

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        // The best balance tonight: with a share, having sold today, or free to buy tomorrow.
        let (mut holding, mut sold, mut free) = (-prices[0], 0, 0);
        for &price in &prices[1..] {
            (holding, sold, free) = (holding.max(free - price), holding + price, free.max(sold));
        }
        sold.max(free)
    }
}
