//! Wrong versions of LC 322. The note gives the reason for each.

use crate::kata::prelude::*;

/// Pays as a cashier does.
pub fn largest_coin_first(mut coins: Vec<i32>, mut amount: i32) -> i32 {
    coins.sort();
    let mut used = 0;
    for coin in coins.into_iter().rev() {
        used += amount / coin; // Wrong: the remainder may be dear, or impossible.
        amount %= coin;
    }
    if amount == 0 { used } else { -1 }
}

/// Runs the sums downward, as in a 0/1 knapsack.
pub fn each_coin_once(coins: Vec<i32>, amount: i32) -> i32 {
    let (impossible, amount) = (amount + 1, amount as usize);
    let mut fewest = vec![impossible; amount + 1];
    fewest[0] = 0;
    for coin in coins {
        // Wrong: reads entries that have not had this coin yet.
        for sum in (coin as usize..=amount).rev() {
            fewest[sum] = fewest[sum].min(fewest[sum - coin as usize] + 1);
        }
    }
    if fewest[amount] == impossible { -1 } else { fewest[amount] }
}

/// Marks the impossible with the largest integer.
pub fn infinity_overflows(coins: Vec<i32>, amount: i32) -> i32 {
    let amount = amount as usize;
    let mut fewest = vec![i32::MAX; amount + 1];
    fewest[0] = 0;
    for coin in coins {
        for sum in coin as usize..=amount {
            // Wrong: one more than `i32::MAX` is the least integer.
            fewest[sum] = fewest[sum].min(fewest[sum - coin as usize].wrapping_add(1));
        }
    }
    if fewest[amount] == i32::MAX { -1 } else { fewest[amount] }
}

/// Marks the impossible with the amount.
pub fn amount_as_infinity(coins: Vec<i32>, amount: i32) -> i32 {
    let (impossible, amount) = (amount, amount as usize); // Wrong: this can be a real answer.
    let mut fewest = vec![impossible; amount + 1];
    fewest[0] = 0;
    for coin in coins {
        for sum in coin as usize..=amount {
            fewest[sum] = fewest[sum].min(fewest[sum - coin as usize] + 1);
        }
    }
    if fewest[amount] == impossible { -1 } else { fewest[amount] }
}

/// Recurses with a memo that starts as -1.
pub fn memo_forgets_failure(mut coins: Vec<i32>, amount: i32) -> i32 {
    fn fewest(coins: &[i32], sum: i32, memo: &mut [i32]) -> i32 {
        step();
        // Wrong: -1 means both "not computed" and "impossible".
        if memo[sum as usize] == -1 {
            let usable = coins.iter().filter(|&&coin| coin <= sum);
            let rests = usable.map(|coin| fewest(coins, sum - coin, memo));
            memo[sum as usize] = rests.filter(|&rest| rest != -1).min().map_or(-1, |rest| rest + 1);
        }
        memo[sum as usize]
    }
    coins.sort();
    coins.dedup();
    let mut memo = vec![-1; amount as usize + 1];
    memo[0] = 0;
    fewest(&coins, amount, &mut memo)
}
