//! Wrong versions of LC 15. The note gives the reason for each.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

/// Searches from every index.
pub fn repeated_first(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    nums.sort_unstable();
    // Wrong: a second copy of the first value finds its triplets again.
    (0..nums.len()).flat_map(|first| search(&nums, first, true)).collect()
}

/// Skips a first value that equals the next one.
pub fn skips_to_the_last_copy(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    nums.sort_unstable();
    // Wrong: the last copy has no other copy to its right.
    let firsts = (0..nums.len() - 1).filter(|&first| nums[first] != nums[first + 1]);
    firsts.flat_map(|first| search(&nums, first, true)).collect()
}

/// Moves both pointers one step after a hit.
pub fn repeated_pair(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    nums.sort_unstable();
    let firsts = (0..nums.len()).filter(|&first| first == 0 || nums[first] != nums[first - 1]);
    firsts.flat_map(|first| search(&nums, first, false)).collect() // Wrong: may land on copies.
}

/// Leaves the sweep at its first hit, as in Two Sum.
pub fn stops_at_the_first_pair(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    nums.sort_unstable();
    let firsts = (0..nums.len()).filter(|&first| first == 0 || nums[first] != nums[first - 1]);
    // Wrong: one first value may have several pairs.
    firsts.filter_map(|first| search(&nums, first, true).into_iter().next()).collect()
}

type Version = fn(Vec<i32>) -> Vec<Vec<i32>>;

/// The same mistake, where a set removes the repeats and no first value is skipped.
pub const FIRST_PAIR_WITH_A_SET: &[Version] = &[|mut nums| {
    nums.sort_unstable();
    let hits = (0..nums.len()).filter_map(|first| search(&nums, first, true).into_iter().next());
    hits.collect::<BTreeSet<_>>().into_iter().collect()
}];

/// Three loops and a set.
pub fn every_three(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
    nums.sort_unstable();
    let mut triplets = BTreeSet::new();
    for i in 0..nums.len() {
        for j in i + 1..nums.len() {
            for k in j + 1..nums.len() {
                step(); // Wrong: scans for a value that the other two already fix.
                if nums[i] + nums[j] + nums[k] == 0 {
                    triplets.insert([nums[i], nums[j], nums[k]]);
                }
            }
        }
    }
    triplets.into_iter().map(Vec::from).collect()
}

fn search(nums: &[i32], first: usize, skips_copies: bool) -> Vec<Vec<i32>> {
    let mut triplets = Vec::new();
    let (mut left, mut right) = (first + 1, nums.len() - 1);
    while left < right {
        let sum = nums[first] + nums[left] + nums[right];
        if sum < 0 {
            left += 1;
        } else if sum > 0 {
            right -= 1;
        } else {
            triplets.push(vec![nums[first], nums[left], nums[right]]);
            (left, right) = (left + 1, right - 1);
            while skips_copies && left < right && nums[left] == nums[left - 1] {
                left += 1;
            }
        }
    }
    triplets
}
