//! Each number's best first part, and what becomes of the rest.

use crate::kata::prelude::*;

pub fn draw(n: i32) -> Trace {
    let n = n as usize;
    let mut dp = vec![0; n + 1];
    let mut parts = vec![Vec::new(); n + 1];
    let mut steps =
        Steps::new("the best break of each number", &["i", "first", "rest", "parts", "dp[i]"]);
    for i in 2..=n {
        let mut first = 1;
        for part in 1..i {
            let product = part * (i - part).max(dp[i - part]);
            if product > dp[i] {
                dp[i] = product;
                first = part;
            }
        }
        let rest = i - first;
        let is_broken = dp[rest] > rest;
        parts[i] = if is_broken { parts[rest].clone() } else { vec![rest] };
        parts[i].insert(0, first);
        let fate = if is_broken { "broken" } else { "whole" };
        steps.add(&[&i, &first, &format!("{rest}, {fate}"), &brief(&parts[i]), &dp[i]]);
    }
    let summary = format!("Break {n} into {}, whose product is {}.", brief(&parts[n]), dp[n]);
    Trace { panels: vec![steps.panel()], summary }
}
