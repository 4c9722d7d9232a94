//! Wrong versions of LC 121. The note gives the reason for each.

use crate::kata::prelude::*;

/// Takes the range of the prices.
pub fn highest_minus_lowest(prices: Vec<i32>) -> i32 {
    prices.iter().max().unwrap() - prices.iter().min().unwrap() // Wrong: the high may come first.
}

/// Buys on the cheapest day of all, and sells on the best day after it.
pub fn buys_at_the_lowest(prices: Vec<i32>) -> i32 {
    // Wrong: the best rise may be over by then.
    let buy = (0..prices.len()).min_by_key(|&day| prices[day]).unwrap();
    prices[buy..].iter().max().unwrap() - prices[buy]
}

/// Collects each day's gain.
pub fn adds_every_rise(prices: Vec<i32>) -> i32 {
    prices.windows(2).map(|days| (days[1] - days[0]).max(0)).sum() // Wrong: that is many trades.
}

/// Looks for the best sale after each day.
pub fn every_pair(prices: Vec<i32>) -> i32 {
    let mut best = 0;
    for buy in 0..prices.len() {
        for sell in buy + 1..prices.len() {
            step(); // Wrong: reads nearly the same days again for each purchase.
            best = best.max(prices[sell] - prices[buy]);
        }
    }
    best
}
