//! Wrong versions of LC 217. The note gives the reason for each.

use crate::kata::prelude::*;

/// Remembers the values in a list.
pub fn every_pair(nums: Vec<i32>) -> bool {
    let mut seen = Vec::new();
    for num in nums {
        // Wrong: `num in seen` reads the whole list.
        for &earlier in &seen {
            step();
            if earlier == num {
                return true;
            }
        }
        seen.push(num);
    }
    false
}

/// Compares neighbours in the given order.
pub fn neighbours_only(nums: Vec<i32>) -> bool {
    nums.windows(2).any(|pair| pair[0] == pair[1]) // Wrong: not sorted first.
}

/// Sorts, and starts comparing at index 0, where Python's `nums[i - 1]` is the last element.
pub fn sorted_scan_wraps_round(mut nums: Vec<i32>) -> bool {
    nums.sort();
    let n = nums.len();
    (0..n).any(|i| nums[i] == nums[(i + n - 1) % n]) // Wrong: the scan must start at 1.
}
