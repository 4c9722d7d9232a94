//! Wrong versions of LC 704. The note gives the reason for each.

use crate::kata::prelude::*;

/// Stops when one candidate is left.
pub fn last_candidate_unchecked(nums: Vec<i32>, target: i32) -> i32 {
    let mut left = 0;
    let mut right = nums.len() as i32 - 1;
    // Wrong: when the ends meet, one value is still unread.
    while left < right {
        let mid = left + (right - left) / 2;
        if nums[mid as usize] == target {
            return mid;
        }
        if nums[mid as usize] < target {
            left = mid + 1;
        } else {
            right = mid - 1;
        }
    }
    -1
}

/// Keeps the middle after ruling it out.
pub fn left_stays_on_the_middle(nums: Vec<i32>, target: i32) -> i32 {
    let mut left = 0;
    let mut right = nums.len() as i32 - 1;
    while left <= right {
        step();
        let mid = left + (right - left) / 2;
        if nums[mid as usize] == target {
            return mid;
        }
        if nums[mid as usize] < target {
            left = mid; // Wrong: `mid` may already be `left`.
        } else {
            right = mid - 1;
        }
    }
    -1
}

/// Starts as for a half-open range, and loops as for a closed one.
pub fn right_starts_past_the_end(nums: Vec<i32>, target: i32) -> i32 {
    let mut left = 0;
    let mut right = nums.len() as i32; // Wrong: this is not an index.
    while left <= right {
        let mid = left + (right - left) / 2;
        if nums[mid as usize] == target {
            return mid;
        }
        if nums[mid as usize] < target {
            left = mid + 1;
        } else {
            right = mid - 1;
        }
    }
    -1
}
