//! Wrong versions of LC 338. The note gives the reason for each.

/// Writes `dp[i >> 1] + i & 1`.
pub fn plus_before_and(n: i32) -> Vec<i32> {
    let mut dp = vec![0; n as usize + 1];
    for i in 1..dp.len() {
        dp[i] = (dp[i >> 1] + i as i32) & 1; // Wrong: this is how it parses.
    }
    dp
}

/// Makes n entries.
pub fn stops_before_n(n: i32) -> Vec<i32> {
    let mut dp = vec![0; n as usize]; // Wrong: 0 to n is n + 1 numbers.
    for i in 1..dp.len() {
        dp[i] = dp[i >> 1] + (i & 1) as i32;
    }
    dp
}

/// Gives the table two base cases.
pub fn seeds_entry_one(n: i32) -> Vec<i32> {
    let mut dp = vec![0; n as usize + 1];
    dp[1] = 1; // Wrong: there is no entry 1 when n is 0.
    for i in 2..dp.len() {
        dp[i] = dp[i >> 1] + (i & 1) as i32;
    }
    dp
}
