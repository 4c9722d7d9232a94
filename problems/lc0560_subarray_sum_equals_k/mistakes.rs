//! Wrong versions of LC 560. The note gives the reason for each.

use std::collections::{HashMap, HashSet};

use crate::kata::prelude::*;

/// Starts with an empty map.
pub fn forgets_the_empty_prefix(nums: Vec<i32>, k: i32) -> i32 {
    let mut seen = HashMap::new(); // Wrong: a subarray from index 0 needs the sum 0.
    let mut prefix = 0;
    let mut total = 0;
    for num in nums {
        prefix += num;
        total += seen.get(&(prefix - k)).unwrap_or(&0);
        *seen.entry(prefix).or_insert(0) += 1;
    }
    total
}

/// Records the current prefix first.
pub fn stores_before_the_lookup(nums: Vec<i32>, k: i32) -> i32 {
    let mut seen = HashMap::from([(0, 1)]);
    let mut prefix = 0;
    let mut total = 0;
    for num in nums {
        prefix += num;
        *seen.entry(prefix).or_insert(0) += 1; // Wrong: with k = 0, it now matches itself.
        total += seen.get(&(prefix - k)).unwrap_or(&0);
    }
    total
}

/// Remembers whether a sum occurred, and not how often.
pub fn keeps_a_set(nums: Vec<i32>, k: i32) -> i32 {
    let mut seen = HashSet::from([0]);
    let mut prefix = 0;
    let mut total = 0;
    for num in nums {
        prefix += num;
        total += i32::from(seen.contains(&(prefix - k))); // Wrong: each copy is another start.
        seen.insert(prefix);
    }
    total
}

/// Shrinks a window while its sum is too large.
pub fn sliding_window(nums: Vec<i32>, k: i32) -> i32 {
    let mut left = 0;
    let mut sum = 0;
    let mut total = 0;
    for right in 0..nums.len() {
        sum += nums[right];
        // Wrong: with negative values, the sum does not say which end to move.
        while sum > k && left < right {
            sum -= nums[left];
            left += 1;
        }
        total += i32::from(sum == k);
    }
    total
}

/// Keeps a running sum from each start.
pub fn every_start(nums: Vec<i32>, k: i32) -> i32 {
    let mut total = 0;
    for left in 0..nums.len() {
        let mut sum = 0;
        // Wrong: visits every subarray.
        for num in &nums[left..] {
            step();
            sum += num;
            total += i32::from(sum == k);
        }
    }
    total
}
