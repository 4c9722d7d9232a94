//! Wrong versions of LC 268. The note gives the reason for each.

/// Subtracts the sum from that of 0 to the largest value.
pub fn largest_value_as_n(nums: Vec<i32>) -> i32 {
    let n = nums.iter().copied().fold(0, i32::max); // Wrong: n may be the one that is missing.
    n * (n + 1) / 2 - nums.iter().sum::<i32>()
}

/// Sorts, and looks for a jump.
pub fn gap_between_neighbours(mut nums: Vec<i32>) -> i32 {
    nums.sort_unstable();
    // Wrong: a missing 0 leaves no jump between two values.
    let jump = nums.windows(2).find(|pair| pair[1] != pair[0] + 1);
    jump.map_or(nums[nums.len() - 1], |pair| pair[0]) + 1
}

/// Pairs the values with the indices alone.
pub fn indices_only(nums: Vec<i32>) -> i32 {
    let mut missing = 0; // Wrong: no index is n.
    for (i, value) in nums.into_iter().enumerate() {
        missing ^= i as i32 ^ value;
    }
    missing
}
