//! Wrong versions of LC 153. The note gives the reason for each.

use crate::kata::prelude::*;

/// Takes a sorted left half to mean that the minimum is on the right.
pub fn compares_with_the_left_end(nums: Vec<i32>) -> i32 {
    let (mut left, mut right) = (0, nums.len() - 1);
    while left < right {
        let mid = left + (right - left) / 2;
        // Wrong: this also holds when the whole range is sorted.
        if nums[mid] >= nums[left] {
            left = mid + 1;
        } else {
            right = mid;
        }
    }
    nums[left]
}

/// Steps past the middle on both sides, like a search for a target.
pub fn discards_the_middle(nums: Vec<i32>) -> i32 {
    let (mut left, mut right) = (0, nums.len() - 1);
    while left < right {
        let mid = left + (right - left) / 2;
        if nums[mid] > nums[right] {
            left = mid + 1;
        } else {
            right = mid.saturating_sub(1); // Wrong: `mid` may be the minimum.
        }
    }
    nums[left]
}

/// Keeps the middle on both sides.
pub fn low_stays_on_the_middle(nums: Vec<i32>) -> i32 {
    let (mut left, mut right) = (0, nums.len() - 1);
    while left < right {
        step();
        let mid = left + (right - left) / 2;
        if nums[mid] > nums[right] {
            left = mid; // Wrong: with two values left, `mid` is `left`.
        } else {
            right = mid;
        }
    }
    nums[left]
}

/// Looks for the pair of neighbors that decreases.
pub fn assumes_a_drop(nums: Vec<i32>) -> i32 {
    let (mut left, mut right) = (0, nums.len());
    while left < right {
        let mid = left + (right - left - 1) / 2;
        // Wrong: with no rotation, `mid` reaches the last index.
        if nums[mid] > nums[mid + 1] {
            return nums[mid + 1];
        }
        if nums[mid] >= nums[0] {
            left = mid + 1;
        } else {
            right = mid;
        }
    }
    nums[0]
}

/// Handles the array that is not rotated, and then trusts the left end.
pub fn order_checked_only_once(nums: Vec<i32>) -> i32 {
    let (mut left, mut right) = (0, nums.len() - 1);
    if nums[left] <= nums[right] {
        return nums[left]; // Wrong: later ranges need this test too.
    }
    while left < right {
        let mid = left + (right - left) / 2;
        if nums[mid] >= nums[left] {
            left = mid + 1;
        } else {
            right = mid;
        }
    }
    nums[left]
}
