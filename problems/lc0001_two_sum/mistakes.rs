//! Wrong versions of LC 1. The note gives the reason for each.

use std::collections::HashMap;

/// Stores a value before it looks for the complement.
pub fn pairs_with_itself(nums: Vec<i32>, target: i32) -> Vec<i32> {
    let mut index_of = HashMap::new();
    for (i, &num) in nums.iter().enumerate() {
        index_of.insert(num, i as i32); // Wrong: the lookup can now find this very element.
        if let Some(&earlier) = index_of.get(&(target - num)) {
            return vec![earlier, i as i32];
        }
    }
    vec![]
}

/// Sorts, and closes in from both ends.
pub fn sorted_indices(mut nums: Vec<i32>, target: i32) -> Vec<i32> {
    nums.sort(); // Wrong: the original indices are lost.
    let (mut left, mut right) = (0, nums.len() - 1);
    while nums[left] + nums[right] != target {
        if nums[left] + nums[right] < target {
            left += 1;
        } else {
            right -= 1;
        }
    }
    vec![left as i32, right as i32]
}

/// Finds the two values in a sorted copy, then looks each up with Python's `nums.index`.
pub fn finds_the_first_copy_twice(nums: Vec<i32>, target: i32) -> Vec<i32> {
    let mut ordered = nums.clone();
    ordered.sort();
    let (mut left, mut right) = (0, nums.len() - 1);
    while ordered[left] + ordered[right] != target {
        if ordered[left] + ordered[right] < target {
            left += 1;
        } else {
            right -= 1;
        }
    }
    let index = |value| nums.iter().position(|&num| num == value).unwrap() as i32;
    vec![index(ordered[left]), index(ordered[right])] // Wrong: equal values give one index.
}

/// Python's `if index_of.get(complement):`.
pub fn index_zero_is_falsy(nums: Vec<i32>, target: i32) -> Vec<i32> {
    let mut index_of = HashMap::new();
    for (i, &num) in nums.iter().enumerate() {
        let earlier = index_of.get(&(target - num)).copied().unwrap_or(0);
        if earlier != 0 {
            return vec![earlier, i as i32]; // Wrong: never reached for a complement at index 0.
        }
        index_of.insert(num, i as i32);
    }
    vec![]
}

/// Prunes as if no value were negative.
pub fn skips_above_target(nums: Vec<i32>, target: i32) -> Vec<i32> {
    let mut index_of = HashMap::new();
    for (i, &num) in nums.iter().enumerate() {
        if num > target {
            continue; // Wrong: a negative complement brings the sum back down.
        }
        if let Some(&earlier) = index_of.get(&(target - num)) {
            return vec![earlier, i as i32];
        }
        index_of.insert(num, i as i32);
    }
    vec![]
}
