//! Wrong versions of LC 153. The note gives the reason for each.

use crate::kata::prelude::*;

/// Takes a sorted left half to mean that the minimum is on the right.
pub fn compares_with_the_left_end(nums: Vec<i32>) -> i32 {
    let (mut low, mut high) = (0, nums.len() - 1);
    while low < high {
        let mid = low + (high - low) / 2;
        // Wrong: this also holds when the whole range is sorted.
        if nums[mid] >= nums[low] {
            low = mid + 1;
        } else {
            high = mid;
        }
    }
    nums[low]
}

/// Steps past the middle on both sides, like a search for a target.
pub fn discards_the_middle(nums: Vec<i32>) -> i32 {
    let (mut low, mut high) = (0, nums.len() - 1);
    while low < high {
        let mid = low + (high - low) / 2;
        if nums[mid] > nums[high] {
            low = mid + 1;
        } else {
            high = mid.saturating_sub(1); // Wrong: `mid` may be the minimum.
        }
    }
    nums[low]
}

/// Keeps the middle on both sides.
pub fn low_stays_on_the_middle(nums: Vec<i32>) -> i32 {
    let (mut low, mut high) = (0, nums.len() - 1);
    while low < high {
        step();
        let mid = low + (high - low) / 2;
        if nums[mid] > nums[high] {
            low = mid; // Wrong: with two values left, `mid` is `low`.
        } else {
            high = mid;
        }
    }
    nums[low]
}

/// Looks for the pair of neighbours that falls.
pub fn assumes_a_drop(nums: Vec<i32>) -> i32 {
    let (mut low, mut high) = (0, nums.len());
    while low < high {
        let mid = low + (high - low - 1) / 2;
        // Wrong: with no drop, `mid` reaches the last index.
        if nums[mid] > nums[mid + 1] {
            return nums[mid + 1];
        }
        if nums[mid] >= nums[0] {
            low = mid + 1;
        } else {
            high = mid;
        }
    }
    nums[0]
}

/// Handles the array that is not rotated, and then trusts the left end.
pub fn order_checked_only_once(nums: Vec<i32>) -> i32 {
    let (mut low, mut high) = (0, nums.len() - 1);
    if nums[low] <= nums[high] {
        return nums[low]; // Wrong: later ranges need this test too.
    }
    while low < high {
        let mid = low + (high - low) / 2;
        if nums[mid] >= nums[low] {
            low = mid + 1;
        } else {
            high = mid;
        }
    }
    nums[low]
}
