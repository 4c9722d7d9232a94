//! Wrong versions of LC 239. The note gives the reason for each.

use std::collections::VecDeque;

use crate::kata::prelude::*;

/// Removes only from the back.
pub fn front_never_expires(nums: Vec<i32>, k: i32) -> Vec<i32> {
    let mut queue: VecDeque<usize> = VecDeque::new();
    let mut result = Vec::new();
    for (right, &num) in nums.iter().enumerate() {
        while queue.back().is_some_and(|&back| nums[back] <= num) {
            queue.pop_back();
        }
        queue.push_back(right);
        if right + 1 >= k as usize {
            result.push(nums[queue[0]]); // Wrong: the front may have left the window.
        }
    }
    result
}

/// Removes at most one smaller value.
pub fn pops_only_once(nums: Vec<i32>, k: i32) -> Vec<i32> {
    let k = k as usize;
    let mut queue: VecDeque<usize> = VecDeque::new();
    let mut result = Vec::new();
    for (right, &num) in nums.iter().enumerate() {
        // Wrong: the new value may beat several.
        if queue.back().is_some_and(|&back| nums[back] <= num) {
            queue.pop_back();
        }
        queue.push_back(right);
        if queue[0] + k <= right {
            queue.pop_front();
        }
        if right + 1 >= k {
            result.push(nums[queue[0]]);
        }
    }
    result
}

/// Stores values, and still pops the equal ones.
pub fn equal_values_share_an_entry(nums: Vec<i32>, k: i32) -> Vec<i32> {
    let k = k as usize;
    let mut queue: VecDeque<i32> = VecDeque::new();
    let mut result = Vec::new();
    for (right, &num) in nums.iter().enumerate() {
        // Wrong: when the older copy leaves, it takes the newer one's entry.
        while queue.back().is_some_and(|&back| back <= num) {
            queue.pop_back();
        }
        queue.push_back(num);
        if right + 1 >= k {
            result.push(queue[0]);
            if queue[0] == nums[right + 1 - k] {
                queue.pop_front();
            }
        }
    }
    result
}

/// Remembers only the maximum.
pub fn rescans_when_the_maximum_leaves(nums: Vec<i32>, k: i32) -> Vec<i32> {
    let mut result: Vec<i32> = Vec::new();
    for (left, part) in nums.windows(k as usize).enumerate() {
        if left == 0 || nums[left - 1] == result[left - 1] {
            // Wrong: in a decreasing array, this happens at every step.
            result.extend(part.iter().inspect(|_| step()).max());
        } else {
            result.push(result[left - 1].max(part[part.len() - 1]));
        }
    }
    result
}
