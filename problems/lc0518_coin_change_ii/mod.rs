//! # 518. Coin Change II
//!
//! Finishing one kind of coin before the next builds each handful in exactly one order.

#[path = "../../tests/cases/lc0518_coin_change_ii.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn change(amount: i32, coins: Vec<i32>) -> i32,
    limits: [
        amount(0..=5000).small(30),
        list(1..=300, int(1..=5000).few(&[1, 2, 3])).distinct().small(5),
    ],
    requires: answer_fits,
    adjust: usable_coins,
    large_inputs: |rng: &mut Rng| vec![(5000, rng.distinct(300, 400..=3000))],
    oracle: |amount: i32, coins: Vec<i32>| list_every_handful(amount, &coins),
    trace: trace::draw;

    mistakes {
        loops_swapped: order_of_the_coins_does_not_count => 3;
        each_coin_once: coin_may_be_used_again => 0;
        zero_amount_has_no_way: taking_nothing_pays_zero => 0;
        memo_without_the_coin: order_of_the_coins_does_not_count => 3;
    }
}

/// Floats cannot overflow here, and are exact up to far beyond 32 bits.
fn answer_fits(amount: i32, coins: Vec<i32>) -> Result<(), String> {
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
fn usable_coins(rng: &mut Rng, amount: i32, coins: Vec<i32>) -> (i32, Vec<i32>) {
    let is_few = coins.len() <= 5;
    (amount, if is_few { rng.distinct(coins.len(), 1..=(amount / 2).max(6)) } else { coins })
}

fn list_every_handful(amount: i32, coins: &[i32]) -> i32 {
    let Some((&coin, rest)) = coins.split_first() else { return i32::from(amount == 0) };
    (0..=amount / coin).map(|n| list_every_handful(amount - n * coin, rest)).sum()
}
