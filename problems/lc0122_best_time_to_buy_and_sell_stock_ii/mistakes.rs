//! Wrong versions of LC 122. The note gives the reason for each.

/// The answer to 121.
pub fn one_trade_only(prices: Vec<i32>) -> i32 {
    let mut lowest = prices[0];
    let mut profit = 0;
    for price in prices {
        lowest = lowest.min(price);
        profit = profit.max(price - lowest); // Wrong: profits of separate trades add up.
    }
    profit
}

/// Buys in each valley, and sells when the price turns down.
pub fn last_climb_never_sold(prices: Vec<i32>) -> i32 {
    let mut valley = prices[0];
    let mut profit = 0;
    for i in 1..prices.len() {
        if prices[i] < prices[i - 1] {
            profit += prices[i - 1] - valley;
            valley = prices[i];
        }
    }
    profit // Wrong: the share that is still held must be sold on the last day.
}

/// What Python does with `prices[i - 1]` when the loop starts at 0.
pub fn first_day_follows_the_last(prices: Vec<i32>) -> i32 {
    let n = prices.len();
    let mut profit = 0;
    // Wrong: day 0 has no day before it.
    for i in 0..n {
        profit += (prices[i] - prices[(i + n - 1) % n]).max(0);
    }
    profit
}
