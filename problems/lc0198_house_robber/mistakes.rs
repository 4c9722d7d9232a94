//! Wrong versions of LC 198. The note gives the reason for each.

use crate::kata::prelude::*;

/// Takes every other house.
pub fn odd_or_even_houses(nums: Vec<i32>) -> i32 {
    // Wrong: the best choice may skip two in a row.
    let from = |first: usize| nums.iter().skip(first).step_by(2).sum::<i32>();
    from(0).max(from(1))
}

/// Takes the richest house that is still allowed.
pub fn richest_house_first(nums: Vec<i32>) -> i32 {
    let mut open: Vec<usize> = (0..nums.len()).collect();
    let mut loot = 0;
    // Wrong: its two neighbors together may be worth more.
    while let Some(&house) = open.iter().min_by_key(|&&i| -nums[i]) {
        loot += nums[house];
        open.retain(|i| i.abs_diff(house) > 1);
    }
    loot
}

/// Seeds the table with the first two values.
pub fn second_house_forced(nums: Vec<i32>) -> i32 {
    let mut best = nums.clone(); // Wrong: best[1] is the larger of the first two.
    for i in 2..nums.len() {
        best[i] = best[i - 1].max(best[i - 2] + nums[i]);
    }
    best[nums.len() - 1]
}

/// The recurrence as it stands.
pub fn recurses_without_a_memo(nums: Vec<i32>) -> i32 {
    fn best(nums: &[i32], i: usize) -> i32 {
        step();
        // Wrong: both calls go on to solve the same houses.
        nums.get(i).map_or(0, |money| best(nums, i + 1).max(money + best(nums, i + 2)))
    }
    best(&nums, 0)
}
