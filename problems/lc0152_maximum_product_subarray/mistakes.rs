//! Wrong versions of LC 152. The note gives the reason for each.

/// Kadane's algorithm with a product for the sum.
pub fn keeps_no_minimum(nums: Vec<i32>) -> i32 {
    let (mut highest, mut best) = (1, nums[0]);
    for value in nums {
        highest = value.max(highest * value); // Wrong: drops a negative product that may turn.
        best = best.max(highest);
    }
    best
}

/// Updates the two states one after the other.
pub fn lowest_from_the_new_highest(nums: Vec<i32>) -> i32 {
    let (mut highest, mut lowest, mut best) = (nums[0], nums[0], nums[0]);
    for &value in &nums[1..] {
        highest = value.max(highest.wrapping_mul(value)).max(lowest.wrapping_mul(value));
        // Wrong: `highest` already includes this value.
        lowest = value.min(highest.wrapping_mul(value)).min(lowest.wrapping_mul(value));
        best = best.max(highest);
    }
    best
}

/// Only ever extends.
pub fn never_starts_afresh(nums: Vec<i32>) -> i32 {
    let (mut highest, mut lowest, mut best) = (1, 1, nums[0]);
    for value in nums {
        let (a, b) = (highest * value, lowest * value);
        (highest, lowest) = (a.max(b), a.min(b)); // Wrong: the value alone is a candidate too.
        best = best.max(highest);
    }
    best
}

/// Takes the answer to be at least 0.
pub fn best_starts_at_zero(nums: Vec<i32>) -> i32 {
    let (mut highest, mut lowest, mut best) = (1, 1, 0); // Wrong: no subarray need reach 0.
    for value in nums {
        let (a, b) = (highest * value, lowest * value);
        (highest, lowest) = (value.max(a).max(b), value.min(a).min(b));
        best = best.max(highest);
    }
    best
}
