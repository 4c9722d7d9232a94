//! Wrong versions of LC 45. The note gives the reason for each.

use crate::kata::prelude::*;

/// Jumps as far as it can from wherever it lands.
pub fn always_the_longest_jump(nums: Vec<i32>) -> i32 {
    let mut jumps = 0;
    let mut i = 0;
    while i < nums.len() - 1 {
        step();
        i += nums[i] as usize; // Wrong: an index on the way may lead further.
        jumps += 1;
    }
    jumps
}

/// Scans the whole list.
pub fn jumps_from_the_last_index(nums: Vec<i32>) -> i32 {
    let mut jumps = 0;
    let mut end = 0;
    let mut farthest = 0;
    // Wrong: a level that ends on the last index needs no further jump.
    for (i, &length) in nums.iter().enumerate() {
        farthest = farthest.max(i + length as usize);
        if i == end {
            jumps += 1;
            end = farthest;
        }
    }
    jumps
}

/// Counts a jump whenever the reach grows.
pub fn counts_every_improvement(nums: Vec<i32>) -> i32 {
    let mut jumps = 0;
    let mut end = 0;
    let mut farthest = 0;
    for (i, &length) in nums[..nums.len() - 1].iter().enumerate() {
        farthest = farthest.max(i + length as usize);
        // Wrong: the indices of one level share one jump.
        if farthest > end {
            jumps += 1;
            end = farthest;
        }
    }
    jumps
}
