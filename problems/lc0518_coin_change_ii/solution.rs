use super::Solution;

impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let amount = amount as usize;
        let mut ways = vec![0i32; amount + 1];
        ways[0] = 1;
        for coin in coins {
            for sum in coin as usize..=amount {
                // Only entries that the answer does not depend on can overflow.
                ways[sum] = ways[sum].saturating_add(ways[sum - coin as usize]);
            }
        }
        ways[amount]
    }
}
