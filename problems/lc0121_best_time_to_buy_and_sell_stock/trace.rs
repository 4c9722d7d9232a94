use crate::kata::prelude::*;

pub fn draw(prices: Vec<i32>) -> Trace {
    let mut steps = Steps::new("sell on each day", &["day", "[buy … sell]", "profit", "best"]);
    let (mut buy, mut best) = (0, 0);
    let mut summary = "No price is above an earlier one, so do not trade: 0.".to_string();
    for (day, &price) in prices.iter().enumerate() {
        if price < prices[buy] {
            buy = day;
        }
        let profit = price - prices[buy];
        if profit > best {
            best = profit;
            summary = format!(
                "Buy at {} on day {buy}, sell at {price} on day {day}: {best}.",
                prices[buy]
            );
        }
        steps.add(&[&day, &window(&prices, buy..day + 1), &profit, &best]);
    }
    Trace { panels: vec![steps.panel()], summary }
}
