//! Wrong versions of LC 309. The note gives the reason for each.

/// Rides each rise to its top, then waits a day.
pub fn sells_at_every_peak(prices: Vec<i32>) -> i32 {
    let (mut day, mut profit) = (0, 0);
    while day + 1 < prices.len() {
        let bought = day;
        while day + 1 < prices.len() && prices[day + 1] > prices[day] {
            day += 1;
        }
        profit += prices[day] - prices[bought]; // Wrong: this sale may block a better purchase.
        day += if day > bought { 2 } else { 1 };
    }
    profit
}

/// Updates the states one after another.
pub fn buys_right_after_selling(prices: Vec<i32>) -> i32 {
    let (mut holding, mut sold, mut free) = (-prices[0], 0, 0);
    for &price in &prices[1..] {
        free = free.max(sold);
        sold = holding + price;
        holding = holding.max(free - price); // Wrong: `free` already includes yesterday's sale.
    }
    sold.max(free)
}

/// Starts every state at 0.
pub fn first_share_is_free(prices: Vec<i32>) -> i32 {
    let (mut holding, mut sold, mut free) = (0, 0, 0); // Wrong: holds a share that cost nothing.
    for price in prices {
        (holding, sold, free) = (holding.max(free - price), holding + price, free.max(sold));
    }
    sold.max(free)
}

/// Returns one of the two states with no share.
pub fn last_day_sale_ignored(prices: Vec<i32>) -> i32 {
    let (mut holding, mut sold, mut free) = (-prices[0], 0, 0);
    for &price in &prices[1..] {
        (holding, sold, free) = (holding.max(free - price), holding + price, free.max(sold));
    }
    free // Wrong: a sale reaches `free` only a day later.
}
