//! # 518. Coin Change II
//!
//! Finishing one kind of coin before the next builds each handful in exactly one order.

#[path = "../../tests/cases/lc0518_coin_change_ii.rs"]
mod cases;
mod inputs;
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
    requires: inputs::answer_fits,
    adjust: inputs::usable_coins,
    large_inputs: inputs::many_coins,
    time: "O(amount·c)",
    oracle: |amount: i32, coins: Vec<i32>| list_every_handful(amount, &coins),
    trace: trace::draw;

    mistakes {
        loops_swapped: order_of_the_coins_does_not_count => 3;
        each_coin_once: coin_may_be_used_again => 0;
        zero_amount_has_no_way: taking_nothing_pays_zero => 0;
        memo_without_the_coin: order_of_the_coins_does_not_count => 3;
    }
}

fn list_every_handful(amount: i32, coins: &[i32]) -> i32 {
    let Some((&coin, rest)) = coins.split_first() else { return i32::from(amount == 0) };
    (0..=amount / coin).map(|n| list_every_handful(amount - n * coin, rest)).sum()
}
