//! # 714. Best Time to Buy and Sell Stock with Transaction Fee
//!
//! A day ends with a share or without one, and the fee is paid on the move from one to the other.

#[path = "../../tests/cases/lc0714_best_time_to_buy_and_sell_stock_with_transaction_fee.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_profit(prices: Vec<i32>, fee: i32) -> i32,
    limits: [
        list(1..=50_000, int(1..=49_999).few(&[1, 2, 4])).small(10),
        int(0..=49_999).few(&[0, 1, 2]),
    ],
    adjust: inputs::fee_near_the_swings,
    time: "O(n)",
    oracle: try_every_calendar,
    trace: trace::draw;

    mistakes {
        sells_at_every_peak: small_dip_is_held_through => "0";
        fee_paid_twice: fee_is_paid_once_for_a_trade => "0";
        first_share_is_free: one_day_allows_no_profit => "1";
    }
}

fn try_every_calendar(prices: Vec<i32>, fee: i32) -> i32 {
    sequence::best_calendar(&prices, fee)
}
