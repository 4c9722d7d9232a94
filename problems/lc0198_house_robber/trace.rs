//! Skip against take at each house, and the houses that win.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let (best, houses) = sequence::best_spaced(&nums);
    let mut steps =
        Steps::new("the most from the first i houses", &["i", "money", "skip", "rob", "dp[i]"]);
    for (i, money) in nums.iter().enumerate() {
        let take = format!("{} + {money}", best[i.saturating_sub(1)]);
        steps.add(&[&(i + 1), money, &best[i], &take, &best[i + 1]]);
    }
    let summary =
        format!("Rob the marked houses, {}, for {}.", pointers(&nums, &houses), best[nums.len()]);
    Trace { panels: vec![steps.panel()], summary }
}
