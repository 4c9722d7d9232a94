//! The two ways onto each position, and the steps of the cheapest climb.

use crate::kata::prelude::*;

pub fn draw(cost: Vec<i32>) -> Trace {
    let top = cost.len();
    let mut dp = vec![0; top + 1];
    let mut steps =
        Steps::new("the least paid to reach position i", &["i", "from i-1", "from i-2", "dp[i]"]);
    for i in 2..=top {
        dp[i] = (dp[i - 1] + cost[i - 1]).min(dp[i - 2] + cost[i - 2]);
        let position = if i == top { format!("{i} (top)") } else { i.to_string() };
        let short = format!("{} + {}", dp[i - 1], cost[i - 1]);
        let long = format!("{} + {}", dp[i - 2], cost[i - 2]);
        steps.add(&[&position, &short, &long, &dp[i]]);
    }
    let mut used = Vec::new();
    let mut i = top;
    while i >= 2 {
        i -= if dp[i] == dp[i - 2] + cost[i - 2] { 2 } else { 1 };
        used.push(i);
    }
    used.reverse();
    let summary =
        format!("Pay for the marked steps, {}: {} in all.", pointers(&cost, &used), dp[top]);
    Trace { panels: vec![steps.panel()], summary }
}
