//! # 309. Best Time to Buy and Sell Stock with Cooldown
//!
//! A day ends in one of three situations, and the best balance in each is all that tomorrow needs.

#[path = "../../tests/cases/lc0309_best_time_to_buy_and_sell_stock_with_cooldown.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_profit(prices: Vec<i32>) -> i32,
    limits: [list(1..=5000, int(0..=1000)).small(10)],
    time: "O(n)",
    oracle: try_every_calendar,
    trace: trace::draw;

    mistakes {
        sells_at_every_peak: small_trade_may_block_a_better_one => "1";
        buys_right_after_selling: day_after_a_sale_is_lost => "2";
        first_share_is_free: leetcode_example_2 => "1";
        last_day_sale_ignored: last_day_may_be_a_sale => "0";
    }
}

/// The chosen days are a purchase and a sale in turn.
fn try_every_calendar(prices: Vec<i32>) -> i32 {
    let is_legal = |days: &Vec<usize>| {
        days.len().is_multiple_of(2)
            && (2..days.len()).step_by(2).all(|i| days[i] > days[i - 1] + 1)
    };
    let profit = |days: Vec<usize>| days.chunks(2).map(|t| prices[t[1]] - prices[t[0]]).sum();
    sequence::every_choice(prices.len()).filter(is_legal).map(profit).fold(0, i32::max)
}
