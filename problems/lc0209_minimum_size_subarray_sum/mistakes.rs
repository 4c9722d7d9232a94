//! Wrong versions of LC 209. The note gives the reason for each.

use crate::kata::prelude::*;

/// Gives up one value for each step of the right end.
pub fn shrinks_once(target: i32, nums: Vec<i32>) -> i32 {
    let mut best = usize::MAX;
    let mut left = 0;
    let mut sum = 0;
    for right in 0..nums.len() {
        sum += nums[right];
        // Wrong: one large value can make several on the left unnecessary.
        if sum >= target {
            best = best.min(right - left + 1);
            sum -= nums[left];
            left += 1;
        }
    }
    if best == usize::MAX { 0 } else { best as i32 }
}

/// Records a window only when its sum is the target.
pub fn needs_an_exact_sum(target: i32, nums: Vec<i32>) -> i32 {
    let mut best = usize::MAX;
    let mut left = 0;
    let mut sum = 0;
    for right in 0..nums.len() {
        sum += nums[right];
        while sum >= target {
            // Wrong: a larger sum counts too.
            if sum == target {
                best = best.min(right - left + 1);
            }
            sum -= nums[left];
            left += 1;
        }
    }
    if best == usize::MAX { 0 } else { best as i32 }
}

/// Lets the length of the array mean that nothing was found.
pub fn length_as_no_answer(target: i32, nums: Vec<i32>) -> i32 {
    let mut best = nums.len(); // Wrong: a real answer can be this long.
    let mut left = 0;
    let mut sum = 0;
    for right in 0..nums.len() {
        sum += nums[right];
        while sum >= target {
            best = best.min(right - left + 1);
            sum -= nums[left];
            left += 1;
        }
    }
    if best == nums.len() { 0 } else { best as i32 }
}

/// Adds from each start until the target is reached.
pub fn every_start(target: i32, nums: Vec<i32>) -> i32 {
    let mut best = usize::MAX;
    for left in 0..nums.len() {
        let mut sum = 0; // Wrong: forgets the previous window.
        for (length, num) in (1..).zip(&nums[left..]) {
            step();
            sum += num;
            if sum >= target {
                best = best.min(length);
                break;
            }
        }
    }
    if best == usize::MAX { 0 } else { best as i32 }
}
