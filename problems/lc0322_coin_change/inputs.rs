//! Coins that are small enough to be used.

use crate::kata::prelude::*;

/// A coin from the whole legal range is almost always larger than the amount.
pub fn usable_coins(rng: &mut Rng, coins: Vec<i32>, amount: i32) -> (Vec<i32>, i32) {
    let most = (amount / rng.pick(&[1, 2, 3, 10])).max(3);
    (
        coins
            .into_iter()
            .map(|coin| if coin > most { rng.range(2..=most) } else { coin })
            .collect(),
        amount,
    )
}

/// Many handfuls reach each sum, and the greedy bound cuts few of them off. In the last two,
/// a large amount is best paid without the largest coin.
pub fn hard_to_prune(_: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    vec![
        ((1..=12).map(|i| 2 * i).collect(), 9999),
        ((1..=12).collect(), 10_000),
        (vec![100, 99], 99 * 99),
        (vec![1, 100, 98], 49 * 98),
    ]
}
