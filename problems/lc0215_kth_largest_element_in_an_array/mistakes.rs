//! Wrong versions of LC 215. The note gives the reason for each.

use std::collections::BinaryHeap;

use crate::kata::prelude::*;

/// Keeps k values in a max-heap.
pub fn evicts_the_largest(nums: Vec<i32>, k: i32) -> i32 {
    let mut kept = BinaryHeap::new();
    for num in nums {
        kept.push(num);
        if kept.len() > k as usize {
            kept.pop(); // Wrong: throws out the best, and keeps the k smallest.
        }
    }
    *kept.peek().unwrap()
}

/// Ranks the distinct values.
pub fn drops_repeats(mut nums: Vec<i32>, k: i32) -> i32 {
    nums.sort_by(|a, b| b.cmp(a));
    nums.dedup(); // Wrong: each copy takes a rank.
    nums[k as usize - 1]
}

/// Reads a max-heap's array as if it were sorted.
pub fn indexes_the_heap(nums: Vec<i32>, k: i32) -> i32 {
    BinaryHeap::from(nums).into_vec()[k as usize - 1] // Wrong: only index 0 has a known rank.
}

/// Quickselect with a random pivot and two sides.
pub fn two_way_partition(mut nums: Vec<i32>, k: i32) -> i32 {
    let mut rng = Rng::new(215);
    let wanted = nums.len() - k as usize;
    let (mut low, mut high) = (0, nums.len() - 1);
    loop {
        nums.swap(low + rng.below(high + 1 - low), high);
        let mut split = low;
        for i in low..high {
            step();
            // Wrong: every copy of the pivot goes to one side.
            if nums[i] <= nums[high] {
                nums.swap(i, split);
                split += 1;
            }
        }
        nums.swap(split, high);
        if split == wanted {
            return nums[split];
        }
        (low, high) = if split < wanted { (split + 1, high) } else { (low, split - 1) };
    }
}
