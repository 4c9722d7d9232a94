//! Wrong versions of LC 343. The note gives the reason for each.

use crate::kata::prelude::*;

/// Multiplies by the table alone.
pub fn rest_is_always_broken(n: i32) -> i32 {
    let n = n as usize;
    let mut dp = vec![1; n + 1];
    for i in 2..=n {
        for first in 1..i {
            let rest = dp[i - first]; // Wrong: the rest may be worth more whole.
            dp[i] = dp[i].max(first * rest);
        }
    }
    dp[n] as i32
}

/// Lets every number stand as its own single part.
pub fn number_left_whole(n: i32) -> i32 {
    let n = n as usize;
    let mut dp: Vec<usize> = (0..=n).collect(); // Wrong: n itself must be broken.
    for i in 2..=n {
        for first in 1..i {
            let rest = (i - first).max(dp[i - first]);
            dp[i] = dp[i].max(first * rest);
        }
    }
    dp[n] as i32
}

/// Takes as many threes as fit.
pub fn threes_leave_a_one(mut n: i32) -> i32 {
    if n <= 3 {
        return n - 1;
    }
    let mut product = 1;
    // Wrong: a 4 is worth more than a 3 and a 1.
    while n > 3 {
        product *= 3;
        n -= 3;
    }
    product * n
}

/// The recurrence as it stands.
pub fn recurses_without_a_memo(n: i32) -> i32 {
    fn best(n: i32) -> i32 {
        step();
        // Wrong: every call solves all the smaller numbers again.
        (1..n).map(|first| first * (n - first).max(best(n - first))).fold(1, i32::max)
    }
    best(n)
}
