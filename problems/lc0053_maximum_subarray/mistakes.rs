//! Wrong versions of LC 53. The note gives the reason for each.

use crate::kata::prelude::*;

/// Lets the empty subarray compete.
pub fn best_starts_at_zero(nums: Vec<i32>) -> i32 {
    let (mut ending_here, mut best) = (0, 0); // Wrong: no subarray need reach 0.
    for value in nums {
        ending_here = value + ending_here.max(0);
        best = best.max(ending_here);
    }
    best
}

/// Lets no subarray cross a negative value.
pub fn restarts_at_a_negative_value(nums: Vec<i32>) -> i32 {
    let (mut ending_here, mut best) = (0, nums[0]);
    for value in nums {
        // Wrong: the sign of the sum decides, not that of the value.
        ending_here = if value < 0 { value } else { value + ending_here.max(0) };
        best = best.max(ending_here);
    }
    best
}

/// Returns the last entry of the table.
pub fn returns_the_last_state(nums: Vec<i32>) -> i32 {
    let mut ending_here = 0;
    for value in nums {
        ending_here = value + ending_here.max(0);
    }
    ending_here // Wrong: the best subarray may end anywhere.
}

/// Runs a sum from each start.
pub fn tries_every_start(nums: Vec<i32>) -> i32 {
    let mut best = nums[0];
    for start in 0..nums.len() {
        let mut sum = 0;
        // Wrong: walks the rest of the list again for each start.
        for value in &nums[start..] {
            step();
            sum += value;
            best = best.max(sum);
        }
    }
    best
}
