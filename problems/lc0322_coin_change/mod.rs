//! # 322. Coin Change
//!
//! Take one coin from a best payment, and the rest is a best payment of a smaller amount.

#[path = "../../tests/cases/lc0322_coin_change.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn coin_change(coins: Vec<i32>, amount: i32) -> i32,
    limits: [
        list(1..=12, int(1..=i32::MAX).few(&[1, 2, 3])).small(5),
        amount(0..=10_000).small(40),
    ],
    adjust: inputs::usable_coins,
    large_inputs: inputs::hard_to_prune,
    time: "O(amount·c)",
    oracle: |mut coins: Vec<i32>, amount: i32| {
        coins.sort();
        coins.dedup();
        try_every_handful(&coins, amount).unwrap_or(-1)
    },
    trace: trace::draw;

    mistakes {
        largest_coin_first: largest_coin_may_be_a_dead_end => -1;
        each_coin_once: coin_may_be_used_again => -1;
        infinity_overflows: leetcode_example_2 => -2147483648;
        amount_as_infinity: leetcode_example_3 => -1;
        memo_forgets_failure: full_size_cannot_be_paid => TOO_SLOW;
    }
}

fn try_every_handful(coins: &[i32], amount: i32) -> Option<i32> {
    let Some((&coin, rest)) = coins.split_last() else { return (amount == 0).then_some(0) };
    (0..=amount / coin).filter_map(|n| Some(n + try_every_handful(rest, amount - n * coin)?)).min()
}
