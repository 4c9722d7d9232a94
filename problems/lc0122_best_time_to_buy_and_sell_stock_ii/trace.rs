//! Each daily change, and whether it is collected.

use crate::kata::prelude::*;

pub fn draw(prices: Vec<i32>) -> Trace {
    let mut steps =
        Steps::new("add each increase", &["day", "price", "change", "action", "profit"]);
    let mut profit = 0;
    let mut trades = 0;
    let mut is_holding = false;
    for day in 1..prices.len() {
        let change = prices[day] - prices[day - 1];
        if change > 0 && !is_holding {
            trades += 1;
        }
        is_holding = change > 0;
        profit += change.max(0);
        let prices = format!("{} → {}", prices[day - 1], prices[day]);
        let action = if is_holding { "add" } else { "skip" };
        steps.add(&[&day, &prices, &format!("{change:+}"), &action, &profit]);
    }
    let summary = format!("The increases add up to {profit}, in {}.", count(trades, "trade"));
    Trace { panels: vec![steps.panel()], summary }
}
