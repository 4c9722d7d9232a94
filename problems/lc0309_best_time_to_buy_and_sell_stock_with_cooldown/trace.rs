//! The three balances each night, with the best plan's path through them.

use crate::kata::prelude::*;

const HOLDING: usize = 0;
const SOLD: usize = 1;
const FREE: usize = 2;

pub fn draw(prices: Vec<i32>) -> Trace {
    let mut nights = vec![[-prices[0], 0, 0]];
    for (day, price) in prices[1..].iter().enumerate() {
        let [holding, sold, free] = nights[day];
        nights.push([holding.max(free - price), holding + price, free.max(sold)]);
    }
    let last = nights[prices.len() - 1];
    let mut states = vec![if last[SOLD] > last[FREE] { SOLD } else { FREE }; prices.len()];
    for day in (1..prices.len()).rev() {
        states[day - 1] = match states[day] {
            SOLD => HOLDING,
            state if nights[day - 1][state] == nights[day][state] => state,
            HOLDING => FREE,
            _ => SOLD,
        };
    }
    let mut steps = Steps::new(
        "best profit at the end of each day",
        &["price", "hold", "sold", "rest", "plan"],
    );
    for (day, night) in nights.iter().enumerate() {
        let plan = match (day.checked_sub(1).map_or(FREE, |day| states[day]), states[day]) {
            (FREE, HOLDING) => "buy",
            (_, SOLD) => "sell",
            (SOLD, _) => "cooldown",
            _ => "wait",
        };
        steps.add(&[&prices[day], &night[HOLDING], &night[SOLD], &night[FREE], &plan]);
    }
    let trades = count(states.iter().filter(|&&state| state == SOLD).count(), "trade");
    let summary = format!("The best plan makes {} in {trades}.", last[SOLD].max(last[FREE]));
    Trace { panels: vec![steps.panel()], summary }
}
