//! Wrong versions of LC 312. The note gives the reason for each.

use crate::kata::prelude::*;

/// Scores a balloon as if it burst first.
pub fn original_neighbors(nums: Vec<i32>) -> i32 {
    let padded = [vec![1], nums, vec![1]].concat();
    let n = padded.len();
    let mut dp = vec![vec![0; n]; n];
    for left in (0..n).rev() {
        for right in left + 2..n {
            for last in left + 1..right {
                // Wrong: by now its neighbors are left and right.
                let coins = padded[last - 1] * padded[last] * padded[last + 1];
                dp[left][right] = dp[left][right].max(dp[left][last] + coins + dp[last][right]);
            }
        }
    }
    dp[0][n - 1]
}

/// Always bursts the smallest balloon, the leftmost on a tie.
pub fn smallest_first(nums: Vec<i32>) -> i32 {
    let mut padded = [vec![1], nums, vec![1]].concat();
    let mut coins = 0;
    // Wrong: a small balloon may be worth more later, or as a neighbor.
    while let Some(i) = (1..padded.len() - 1).min_by_key(|&i| padded[i]) {
        coins += padded[i - 1] * padded[i] * padded[i + 1];
        padded.remove(i);
    }
    coins
}

/// Fills the table row by row from the top.
pub fn left_end_goes_upward(nums: Vec<i32>) -> i32 {
    let padded = [vec![1], nums, vec![1]].concat();
    let n = padded.len();
    let mut dp = vec![vec![0; n]; n];
    // Wrong: dp[last][right] is in a later row, which is still empty.
    for left in 0..n {
        for right in left + 2..n {
            for last in left + 1..right {
                let coins = padded[left] * padded[last] * padded[right];
                dp[left][right] = dp[left][right].max(dp[left][last] + coins + dp[last][right]);
            }
        }
    }
    dp[0][n - 1]
}

/// The recurrence as it stands, on a slice whose two ends stay.
pub fn recurses_without_a_memo(nums: Vec<i32>) -> i32 {
    fn best(row: &[i32]) -> i32 {
        step();
        let right = row.len() - 1;
        let mut most = 0;
        for last in 1..right {
            let coins = row[0] * row[last] * row[right];
            // Wrong: the same intervals are solved again and again.
            most = most.max(best(&row[..=last]) + coins + best(&row[last..]));
        }
        most
    }
    best(&[vec![1], nums, vec![1]].concat())
}
