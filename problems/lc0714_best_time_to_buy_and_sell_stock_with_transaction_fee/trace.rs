//! Both balances each night, with the best plan's trades.

use crate::kata::prelude::*;

pub fn draw(prices: Vec<i32>, fee: i32) -> Trace {
    let days = prices.len();
    let mut cash = vec![0; days];
    let mut hold = vec![-prices[0]; days];
    for day in 1..days {
        cash[day] = cash[day - 1].max(hold[day - 1] + prices[day] - fee);
        hold[day] = hold[day - 1].max(cash[day - 1] - prices[day]);
    }
    let mut plan = vec!["wait"; days];
    let mut is_holding = false;
    for day in (0..days).rev() {
        if is_holding && (day == 0 || hold[day] != hold[day - 1]) {
            plan[day] = "buy";
            is_holding = false;
        } else if is_holding {
            plan[day] = "keep";
        } else if day > 0 && cash[day] != cash[day - 1] {
            plan[day] = "sell";
            is_holding = true;
        }
    }
    let mut steps =
        Steps::new("best balance at the end of each day", &["price", "cash", "hold", "plan"]);
    for day in 0..days {
        steps.add(&[&prices[day], &cash[day], &hold[day], &plan[day]]);
    }
    let fees = count(plan.iter().filter(|&&action| action == "sell").count(), "fee");
    let summary = format!("The best plan makes {} after {fees} of {fee}.", cash[days - 1]);
    Trace { panels: vec![steps.panel()], summary }
}
