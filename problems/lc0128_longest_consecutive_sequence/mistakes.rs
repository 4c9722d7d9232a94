//! Wrong versions of LC 128. The note gives the reason for each.

use std::collections::HashSet;

use crate::kata::prelude::*;

/// Counts upward from each value of the set.
pub fn counts_from_every_value(nums: Vec<i32>) -> i32 {
    let present: HashSet<i32> = nums.into_iter().collect();
    // Wrong: a run is walked again from each of its members.
    present.iter().map(|&start| run_from(start, &present)).max().unwrap_or(0)
}

/// Looks for starts in the list.
pub fn loops_over_the_list(nums: Vec<i32>) -> i32 {
    let present: HashSet<i32> = nums.iter().copied().collect();
    // Wrong: a run is walked again for each copy of its start.
    let starts = nums.iter().filter(|&&num| !present.contains(&(num - 1)));
    starts.map(|&start| run_from(start, &present)).max().unwrap_or(0)
}

/// Sorts the distinct values, and measures a run when a gap ends it.
pub fn last_run_not_measured(mut nums: Vec<i32>) -> i32 {
    nums.sort();
    nums.dedup();
    let (mut longest, mut length) = (i32::from(!nums.is_empty()), 1);
    for pair in nums.windows(2) {
        if pair[0] + 1 == pair[1] {
            length += 1;
        } else {
            longest = longest.max(length);
            length = 1;
        }
    }
    longest // Wrong: no gap follows the last run.
}

/// Sorts, and starts again wherever the next value is not one more.
pub fn repeat_breaks_the_run(mut nums: Vec<i32>) -> i32 {
    nums.sort();
    let (mut longest, mut length) = (0, 0);
    for i in 0..nums.len() {
        // Wrong: an equal value should leave the length alone.
        length = if i > 0 && nums[i] == nums[i - 1] + 1 { length + 1 } else { 1 };
        longest = longest.max(length);
    }
    longest
}

/// Takes it that there is always a run of one.
pub fn longest_starts_at_one(nums: Vec<i32>) -> i32 {
    let present: HashSet<i32> = nums.into_iter().collect();
    let starts = present.iter().filter(|&&num| !present.contains(&(num - 1)));
    // Wrong: the list may be empty.
    starts.map(|&start| run_from(start, &present)).fold(1, i32::max)
}

fn run_from(start: i32, present: &HashSet<i32>) -> i32 {
    let mut end = start;
    while present.contains(&end) {
        step();
        end += 1;
    }
    end - start
}
