//! The number of ways to reach each running sum, after each number.

use std::collections::BTreeMap;

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>, target: i32) -> Trace {
    let mut steps = Steps::new("the ways to reach each running sum", &["step", "dp {sum: ways}"]);
    let mut dp = BTreeMap::from([(0, 1_usize)]);
    steps.add(&[&"at the start", &format!("{dp:?}")]);
    for num in nums {
        let mut next_dp = BTreeMap::new();
        for (sum, ways) in dp {
            *next_dp.entry(sum + num).or_default() += ways;
            *next_dp.entry(sum - num).or_default() += ways;
        }
        dp = next_dp;
        steps.add(&[&format!("after ±{num}"), &format!("{dp:?}")]);
    }
    let ways = dp.get(&target).copied().unwrap_or(0);
    let summary = format!("The target, {target}, is reached in {}.", count(ways, "way"));
    Trace { panels: vec![steps.panel()], summary }
}
