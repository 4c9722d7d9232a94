//! Coins that can pay the amount, with an answer that fits in 32 bits.

use crate::kata::prelude::*;

/// Floats cannot overflow here, and are exact up to far beyond 32 bits.
pub fn answer_fits(amount: i32, coins: Vec<i32>) -> Result<(), String> {
    let mut ways = vec![0.0; amount as usize + 1];
    ways[0] = 1.0;
    for coin in coins {
        for sum in coin as usize..ways.len() {
            ways[sum] += ways[sum - coin as usize];
        }
    }
    require(ways[amount as usize] <= f64::from(i32::MAX), "the answer must fit in 32 bits")
}

/// A few coins from the whole legal range would almost never add up to the amount.
pub fn usable_coins(rng: &mut Rng, amount: i32, coins: Vec<i32>) -> (i32, Vec<i32>) {
    let is_few = coins.len() <= 5;
    (amount, if is_few { rng.distinct(coins.len(), 1..=(amount / 2).max(6)) } else { coins })
}

pub fn many_coins(rng: &mut Rng) -> Vec<(i32, Vec<i32>)> {
    vec![(5000, rng.distinct(300, 400..=3000))]
}
