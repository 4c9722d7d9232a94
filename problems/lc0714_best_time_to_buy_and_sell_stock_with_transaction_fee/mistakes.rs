//! Wrong versions of LC 714. The note gives the reason for each.

/// Trades each climb alone, if it covers the fee.
pub fn sells_at_every_peak(prices: Vec<i32>, fee: i32) -> i32 {
    let mut cash = 0;
    // Wrong: holding through a small dip saves a fee.
    for climb in prices.chunk_by(|today, tomorrow| today <= tomorrow) {
        cash += (climb[climb.len() - 1] - climb[0] - fee).max(0);
    }
    cash
}

/// Charges the purchase as well as the sale.
pub fn fee_paid_twice(prices: Vec<i32>, fee: i32) -> i32 {
    let mut cash = 0;
    let mut hold = -prices[0] - fee; // Wrong: the sale pays the fee already.
    for price in prices {
        cash = cash.max(hold + price - fee);
        hold = hold.max(cash - price - fee); // Wrong: the same again.
    }
    cash
}

/// Starts both states at zero.
pub fn first_share_is_free(prices: Vec<i32>, fee: i32) -> i32 {
    let mut cash = 0;
    let mut hold = 0; // Wrong: a share has to be bought first.
    for price in prices {
        cash = cash.max(hold + price - fee);
        hold = hold.max(cash - price);
    }
    cash
}
