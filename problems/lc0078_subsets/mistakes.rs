//! Wrong versions of LC 78. The note gives the reason for each.

use crate::kata::prelude::*;

/// Records the working list itself, which in Python every later `pop` goes on changing.
pub fn list_not_copied(nums: Vec<i32>) -> Vec<Vec<i32>> {
    fn backtrack(nums: &[i32], start: usize, path: &mut Vec<i32>, references: &mut usize) {
        *references += 1; // Wrong: one more reference to the same list.
        for i in start..nums.len() {
            path.push(nums[i]);
            backtrack(nums, i + 1, path, references);
            path.pop();
        }
    }
    let (mut path, mut references) = (Vec::new(), 0);
    backtrack(&nums, 0, &mut path, &mut references);
    vec![path; references]
}

/// Moves on from where the loop began, not from the value that it chose.
pub fn recurses_from_start(nums: Vec<i32>) -> Vec<Vec<i32>> {
    fn backtrack(nums: &[i32], start: usize, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        step();
        all.push(path.clone());
        for i in start..nums.len() {
            path.push(nums[i]);
            backtrack(nums, start + 1, path, all); // Wrong: `nums[i]` is still on offer.
            path.pop();
        }
    }
    let mut all = Vec::new();
    backtrack(&nums, 0, &mut Vec::new(), &mut all);
    all
}

/// Leaves each choice in the list.
pub fn choice_not_undone(nums: Vec<i32>) -> Vec<Vec<i32>> {
    fn backtrack(nums: &[i32], start: usize, path: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
        all.push(path.clone());
        for i in start..nums.len() {
            path.push(nums[i]);
            backtrack(nums, i + 1, path, all); // Wrong: no `pop` follows.
        }
    }
    let mut all = Vec::new();
    backtrack(&nums, 0, &mut Vec::new(), &mut all);
    all
}

/// Takes every run of neighbouring values.
pub fn only_slices(nums: Vec<i32>) -> Vec<Vec<i32>> {
    let mut all = vec![Vec::new()];
    for i in 0..nums.len() {
        for j in i..nums.len() {
            all.push(nums[i..=j].to_vec()); // Wrong: a subset may skip values.
        }
    }
    all
}
