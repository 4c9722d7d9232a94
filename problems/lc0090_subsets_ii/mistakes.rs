//! Wrong versions of LC 90. The note gives the reason for each.

use crate::kata::prelude::*;

/// Looks for a repeat next door, in the order given.
pub fn not_sorted(nums: Vec<i32>) -> Grid {
    fn backtrack(nums: &[i32], start: usize, path: &mut Vec<i32>, all: &mut Grid) {
        all.push(path.clone());
        for i in start..nums.len() {
            if i > start && nums[i] == nums[i - 1] {
                continue;
            }
            path.push(nums[i]);
            backtrack(nums, i + 1, path, all);
            path.pop();
        }
    }
    let mut all = Vec::new();
    backtrack(&nums, 0, &mut Vec::new(), &mut all); // Wrong: equal values may stand apart.
    all
}

/// Never takes a second copy.
pub fn skips_at_every_depth(mut nums: Vec<i32>) -> Grid {
    fn backtrack(nums: &[i32], start: usize, path: &mut Vec<i32>, all: &mut Grid) {
        all.push(path.clone());
        for i in start..nums.len() {
            // Wrong: it must be `i > start`.
            if i > 0 && nums[i] == nums[i - 1] {
                continue;
            }
            path.push(nums[i]);
            backtrack(nums, i + 1, path, all);
            path.pop();
        }
    }
    nums.sort_unstable();
    let mut all = Vec::new();
    backtrack(&nums, 0, &mut Vec::new(), &mut all);
    all
}

/// Leaves the loop at a repeat.
pub fn stops_at_a_repeat(mut nums: Vec<i32>) -> Grid {
    fn backtrack(nums: &[i32], start: usize, path: &mut Vec<i32>, all: &mut Grid) {
        all.push(path.clone());
        for i in start..nums.len() {
            if i > start && nums[i] == nums[i - 1] {
                break; // Wrong: larger values follow.
            }
            path.push(nums[i]);
            backtrack(nums, i + 1, path, all);
            path.pop();
        }
    }
    nums.sort_unstable();
    let mut all = Vec::new();
    backtrack(&nums, 0, &mut Vec::new(), &mut all);
    all
}
