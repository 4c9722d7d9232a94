//! Wrong versions of LC 518. The note gives the reason for each.

/// Tries every coin as the last one of each sum.
pub fn loops_swapped(amount: i32, coins: Vec<i32>) -> i32 {
    let amount = amount as usize;
    let mut ways = vec![0i32; amount + 1];
    ways[0] = 1;
    // Wrong: with the sums outside, each order of a combination counts.
    for sum in 1..=amount {
        for &coin in coins.iter().filter(|&&coin| coin as usize <= sum) {
            ways[sum] = ways[sum].wrapping_add(ways[sum - coin as usize]);
        }
    }
    ways[amount]
}

/// Runs the sums downward, as in a 0/1 knapsack.
pub fn each_coin_once(amount: i32, coins: Vec<i32>) -> i32 {
    let amount = amount as usize;
    let mut ways = vec![0i32; amount + 1];
    ways[0] = 1;
    for coin in coins {
        // Wrong: reads entries that have not had this coin yet.
        for sum in (coin as usize..=amount).rev() {
            ways[sum] = ways[sum].wrapping_add(ways[sum - coin as usize]);
        }
    }
    ways[amount]
}

/// Brings LC 322's answer for nothing owed.
pub fn zero_amount_has_no_way(amount: i32, coins: Vec<i32>) -> i32 {
    if amount == 0 {
        return 0; // Wrong: no coins is one way.
    }
    let amount = amount as usize;
    let mut ways = vec![0i32; amount + 1];
    ways[0] = 1;
    for coin in coins {
        for sum in coin as usize..=amount {
            ways[sum] = ways[sum].saturating_add(ways[sum - coin as usize]);
        }
    }
    ways[amount]
}

/// Takes or skips each kind, and remembers by the amount left.
pub fn memo_without_the_coin(amount: i32, coins: Vec<i32>) -> i32 {
    fn ways(coins: &[i32], remaining: i32, memo: &mut [Option<i32>]) -> i32 {
        if remaining <= 0 || coins.is_empty() {
            return i32::from(remaining == 0);
        }
        // Wrong: the count also depends on which kinds remain.
        if let Some(known) = memo[remaining as usize] {
            return known;
        }
        let found = ways(coins, remaining - coins[0], memo).wrapping_add(ways(
            &coins[1..],
            remaining,
            memo,
        ));
        memo[remaining as usize] = Some(found);
        found
    }
    ways(&coins, amount, &mut vec![None; amount as usize + 1])
}
