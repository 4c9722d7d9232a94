//! # 122. Best Time to Buy and Sell Stock II
//!
//! A trade earns the sum of its daily changes, so the best plan holds the share for every increase.

#[path = "../../tests/cases/lc0122_best_time_to_buy_and_sell_stock_ii.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_profit(prices: Vec<i32>) -> i32,
    limits: [list(1..=30_000, int(0..=10_000)).small(10)],
    time: "O(n)",
    oracle: try_every_calendar,
    trace: trace::draw;

    mistakes {
        one_trade_only: two_trades_beat_one => "1";
        last_climb_never_sold: prices_may_end_on_a_climb => "0";
        first_day_follows_the_last: falling_prices_earn_nothing => "1";
    }
}

fn try_every_calendar(prices: Vec<i32>) -> i32 {
    sequence::best_calendar(&prices, 0)
}
