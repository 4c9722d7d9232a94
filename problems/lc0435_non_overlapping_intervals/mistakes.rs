//! Wrong versions of LC 435. The note gives the reason for each.

use crate::kata::prelude::*;

/// Sorts as for merging, and at a clash removes the newcomer.
pub fn earliest_start_kept(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort_unstable(); // Wrong: the first to start may run on and on.
    let mut prev_end = i32::MIN;
    let mut removed = 0;
    for interval in &intervals {
        if interval[0] >= prev_end {
            prev_end = interval[1];
        } else {
            removed += 1;
        }
    }
    removed
}

/// Keeps each interval that fits, from the shortest up.
pub fn shortest_kept(mut intervals: Vec<Vec<i32>>) -> i32 {
    // Wrong: place matters, not length.
    intervals.sort_by_key(|interval| interval[1] - interval[0]);
    let mut kept: Vec<&Vec<i32>> = Vec::new();
    for interval in &intervals {
        let is_apart = |other: &&Vec<i32>| {
            step();
            other[1] <= interval[0] || interval[1] <= other[0]
        };
        if kept.iter().all(is_apart) {
            kept.push(interval);
        }
    }
    (intervals.len() - kept.len()) as i32
}

/// Asks for a gap between the intervals that it keeps.
pub fn touching_removed(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort_unstable_by_key(|interval| interval[1]);
    let mut prev_end = i32::MIN;
    let mut removed = 0;
    for interval in &intervals {
        // Wrong: a shared end is no overlap here.
        if interval[0] > prev_end {
            prev_end = interval[1];
        } else {
            removed += 1;
        }
    }
    removed
}

/// Assumes that the line begins at 0.
pub fn end_starts_at_zero(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort_unstable_by_key(|interval| interval[1]);
    let mut prev_end = 0; // Wrong: a start may be negative.
    let mut removed = 0;
    for interval in &intervals {
        if interval[0] >= prev_end {
            prev_end = interval[1];
        } else {
            removed += 1;
        }
    }
    removed
}

/// Finds the longest chain that ends in each interval, as for an increasing subsequence.
pub fn table_of_chains(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort_unstable();
    let mut chain = vec![1; intervals.len()];
    for i in 0..intervals.len() {
        // Wrong: looks at every earlier interval.
        for j in 0..i {
            step();
            if intervals[j][1] <= intervals[i][0] {
                chain[i] = chain[i].max(chain[j] + 1);
            }
        }
    }
    intervals.len() as i32 - chain.into_iter().fold(0, i32::max)
}
