//! Wrong versions of LC 57. The note gives the reason for each.

/// Writes the new interval out when it meets one that lies after it.
pub fn placed_only_before_a_later_one(
    intervals: Vec<Vec<i32>>,
    new_interval: Vec<i32>,
) -> Vec<Vec<i32>> {
    let (mut start, mut end) = (new_interval[0], new_interval[1]);
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for interval in intervals {
        if interval[1] < start {
            before.push(interval);
        } else if interval[0] > end {
            after.push(interval);
        } else {
            start = start.min(interval[0]);
            end = end.max(interval[1]);
        }
    }
    if !after.is_empty() {
        before.push(vec![start, end]); // Wrong: it is needed when nothing follows, too.
    }
    before.extend(after);
    before
}

/// Counts a shared end as lying apart.
pub fn touching_kept_apart(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
    let (mut start, mut end) = (new_interval[0], new_interval[1]);
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for interval in intervals {
        // Wrong: both tests must be strict.
        if interval[1] <= start {
            before.push(interval);
        } else if interval[0] >= end {
            after.push(interval);
        } else {
            start = start.min(interval[0]);
            end = end.max(interval[1]);
        }
    }
    before.push(vec![start, end]);
    before.extend(after);
    before
}

/// Moves only the end, as when merging intervals that are sorted by start.
pub fn start_not_extended(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
    let (start, mut end) = (new_interval[0], new_interval[1]);
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for interval in intervals {
        if interval[1] < start {
            before.push(interval);
        } else if interval[0] > end {
            after.push(interval);
        } else {
            end = end.max(interval[1]); // Wrong: the old one may also start first.
        }
    }
    before.push(vec![start, end]);
    before.extend(after);
    before
}

/// Merges each old interval with the new one as it was given.
pub fn original_ends_reused(intervals: Vec<Vec<i32>>, new_interval: Vec<i32>) -> Vec<Vec<i32>> {
    let (mut start, mut end) = (new_interval[0], new_interval[1]);
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for interval in intervals {
        if interval[1] < start {
            before.push(interval);
        } else if interval[0] > end {
            after.push(interval);
        } else {
            start = new_interval[0].min(interval[0]); // Wrong: forgets what was absorbed.
            end = new_interval[1].max(interval[1]);
        }
    }
    before.push(vec![start, end]);
    before.extend(after);
    before
}
