use super::Solution;

impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        // No way to pay uses more than `amount` coins.
        let impossible = amount + 1;
        let amount = amount as usize;
        let mut fewest = vec![impossible; amount + 1];
        fewest[0] = 0;
        for coin in coins {
            for sum in coin as usize..=amount {
                fewest[sum] = fewest[sum].min(fewest[sum - coin as usize] + 1);
            }
        }
        if fewest[amount] == impossible { -1 } else { fewest[amount] }
    }
}
