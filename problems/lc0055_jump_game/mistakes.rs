//! Wrong versions of LC 55. The note gives the reason for each.

use crate::kata::prelude::*;

/// Jumps as far as it can from wherever it lands.
pub fn always_the_longest_jump(nums: Vec<i32>) -> bool {
    let mut i = 0;
    while i < nums.len() - 1 && nums[i] > 0 {
        i += nums[i] as usize; // Wrong: an index on the way may offer more.
    }
    i >= nums.len() - 1
}

/// Takes the furthest landing from any index before the last.
pub fn jumps_from_unreached_index(nums: Vec<i32>) -> bool {
    let mut reach = 0;
    for i in 0..nums.len() - 1 {
        reach = reach.max(i + nums[i] as usize); // Wrong: `i` may be beyond the reach.
    }
    reach >= nums.len() - 1
}

/// Keeps the latest landing, not the furthest.
pub fn reach_overwritten(nums: Vec<i32>) -> bool {
    let mut reach = 0;
    for (i, &jump) in nums.iter().enumerate() {
        if i > reach {
            return false;
        }
        reach = i + jump as usize; // Wrong: an earlier jump may go further.
    }
    true
}

/// Tries each length of jump, and remembers nothing.
pub fn every_jump_tried(nums: Vec<i32>) -> bool {
    let mut untried = vec![0];
    while let Some(i) = untried.pop() {
        if i == nums.len() - 1 {
            return true;
        }
        for landing in i + 1..nums.len().min(i + 1 + nums[i] as usize) {
            step();
            untried.push(landing); // Wrong: once for every route that gets here.
        }
    }
    false
}
