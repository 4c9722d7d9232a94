//! The last balloon of each interval, shortest first, and the order of bursts that follows.

use crate::kata::prelude::*;

pub fn draw(nums: Vec<i32>) -> Trace {
    let padded = [vec![1], nums, vec![1]].concat();
    let n = padded.len();
    let mut dp = grid::filled(n, n, 0);
    let mut last_of = grid::filled(n, n, 0);
    let mut steps = Steps::new(
        "each interval, shortest first",
        &["interval", "last", "left + burst + right", "dp"],
    );
    for width in 2..n {
        for left in 0..n - width {
            let right = left + width;
            let mut best = [-1, 0, 0];
            for last in left + 1..right {
                let coins = padded[left] * padded[last] * padded[right];
                if dp[left][last] + coins + dp[last][right] > best[0] + best[1] + best[2] {
                    best = [dp[left][last], coins, dp[last][right]];
                    last_of[left][right] = last;
                }
            }
            dp[left][right] = best.iter().sum();
            let last = padded[last_of[left][right]];
            let sum =
                format!("{} + {}·{last}·{} + {}", best[0], padded[left], padded[right], best[2]);
            steps.add(&[&window(&padded, left + 1..right), &last, &sum, &dp[left][right]]);
        }
    }
    let order = abridge(bursts(&last_of, 0, n - 1).into_iter().map(|i| padded[i]));
    let summary = format!("Burst {order} in that order, for {}.", dp[0][n - 1]);
    Trace { panels: vec![steps.panel()], summary }
}

/// The positions between `left` and `right`, in the order in which they burst.
fn bursts(last_of: &[Vec<usize>], left: usize, right: usize) -> Vec<usize> {
    if right - left < 2 {
        return Vec::new();
    }
    let last = last_of[left][right];
    [bursts(last_of, left, last), bursts(last_of, last, right), vec![last]].concat()
}
