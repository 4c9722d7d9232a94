//! # 121. Best Time to Buy and Sell Stock
//!
//! Whatever day you sell on, the day to have bought on is the cheapest so far.

#[path = "../../tests/cases/lc0121_best_time_to_buy_and_sell_stock.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_profit(prices: Vec<i32>) -> i32,
    limits: [list(1..=100_000, int(0..=10_000))],
    time: "O(n)",
    oracle: try_every_trade,
    trace: trace::draw;

    mistakes {
        highest_minus_lowest: sale_must_follow_the_purchase => 1;
        buys_at_the_lowest: lowest_price_may_come_too_late => 0;
        adds_every_rise: only_one_trade_is_allowed => 2;
        every_pair: full_size_only_falls => TOO_SLOW;
    }
}

fn try_every_trade(prices: Vec<i32>) -> i32 {
    let trades = (0..prices.len()).flat_map(|sell| (0..sell).map(move |buy| (buy, sell)));
    trades.map(|(buy, sell)| prices[sell] - prices[buy]).fold(0, i32::max)
}
