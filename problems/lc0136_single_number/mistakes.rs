//! Wrong versions of LC 136. The note gives the reason for each.

/// Starts from the first value, and still loops over all of them.
pub fn first_value_used_twice(nums: Vec<i32>) -> i32 {
    nums.iter().fold(nums[0], |result, num| result ^ num) // Wrong: it cancels itself.
}

/// Sorts, and looks for a pair that differs.
pub fn sorted_pairs_run_off_the_end(mut nums: Vec<i32>) -> i32 {
    nums.sort_unstable();
    let mut i = 0;
    // Wrong: the last value has nothing after it.
    while nums[i] == nums[i + 1] {
        i += 2;
    }
    nums[i]
}
