//! Wrong versions of LC 46. The note gives the reason for each.

use crate::kata::prelude::*;

/// Undoes only half of a choice.
pub fn used_not_cleared(nums: Vec<i32>) -> Grid {
    fn backtrack(nums: &[i32], used: &mut [bool], path: &mut Vec<i32>, all: &mut Grid) {
        if path.len() == nums.len() {
            all.push(path.clone());
            return;
        }
        for i in 0..nums.len() {
            if used[i] {
                continue;
            }
            used[i] = true;
            path.push(nums[i]);
            backtrack(nums, used, path, all);
            path.pop(); // Wrong: `used[i]` stays set.
        }
    }
    let mut all = Vec::new();
    backtrack(&nums, &mut vec![false; nums.len()], &mut Vec::new(), &mut all);
    all
}

/// Drops the start index, and puts nothing in its place.
pub fn used_not_checked(nums: Vec<i32>) -> Grid {
    fn backtrack(nums: &[i32], path: &mut Vec<i32>, all: &mut Grid) {
        if path.len() == nums.len() {
            all.push(path.clone());
            return;
        }
        for &num in nums {
            path.push(num); // Wrong: it may be in the path already.
            backtrack(nums, path, all);
            path.pop();
        }
    }
    let mut all = Vec::new();
    backtrack(&nums, &mut Vec::new(), &mut all);
    all
}

/// Records the list itself, as Python's `result.append(path)` does.
pub fn path_not_copied(nums: Vec<i32>) -> Grid {
    fn backtrack(nums: &[i32], path: &mut Vec<i32>, references: &mut usize) {
        if path.len() == nums.len() {
            *references += 1; // Wrong: this list goes on changing.
            return;
        }
        for &num in nums {
            if !path.contains(&num) {
                path.push(num);
                backtrack(nums, path, references);
                path.pop();
            }
        }
    }
    let mut path = Vec::new();
    let mut references = 0;
    backtrack(&nums, &mut path, &mut references);
    vec![path; references]
}
