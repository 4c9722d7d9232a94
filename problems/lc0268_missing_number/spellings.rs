//! Other ways to write each mistake. Only the diagnosis uses them.

/// With no jump, returns one more than the largest value.
pub const GAP: &[fn(Vec<i32>) -> i32] = &[|mut nums| {
    nums.sort_unstable();
    let jump = nums.windows(2).find(|pair| pair[1] != pair[0] + 1);
    jump.map_or(nums[nums.len() - 1], |pair| pair[0]) + 1
}];
