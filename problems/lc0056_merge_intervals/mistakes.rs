//! Wrong versions of LC 56. The note gives the reason for each.

/// Takes the later interval's end for the merged end.
pub fn end_overwritten(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    intervals.sort_by_key(|interval| interval[0]);
    let mut merged: Vec<Vec<i32>> = Vec::new();
    for interval in intervals {
        match merged.last_mut() {
            // Wrong: starting later does not mean ending later.
            Some(last) if interval[0] <= last[1] => last[1] = interval[1],
            _ => merged.push(interval),
        }
    }
    merged
}

/// Looks for an overlap with the interval before, not with the merged one.
pub fn compared_with_previous(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    intervals.sort_by_key(|interval| interval[0]);
    let mut merged: Vec<Vec<i32>> = Vec::new();
    for (i, interval) in intervals.iter().enumerate() {
        match merged.last_mut() {
            // Wrong: the merged interval may end later than its latest member.
            Some(last) if interval[0] <= intervals[i - 1][1] => last[1] = last[1].max(interval[1]),
            _ => merged.push(interval.clone()),
        }
    }
    merged
}

/// Trusts the order of the input.
pub fn not_sorted(intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let mut merged: Vec<Vec<i32>> = Vec::new();
    // Wrong: they may come in any order.
    for interval in intervals {
        match merged.last_mut() {
            Some(last) if interval[0] <= last[1] => last[1] = last[1].max(interval[1]),
            _ => merged.push(interval),
        }
    }
    merged
}

/// Merges only when the overlap has some length.
pub fn touching_kept_apart(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    intervals.sort_unstable();
    let mut merged: Vec<Vec<i32>> = Vec::new();
    for interval in intervals {
        match merged.last_mut() {
            // Wrong: a shared end is a shared point.
            Some(last) if interval[0] < last[1] => last[1] = last[1].max(interval[1]),
            _ => merged.push(interval),
        }
    }
    merged
}

/// Sorts as for choosing the most intervals.
pub fn sorted_by_end(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    intervals.sort_by_key(|interval| interval[1]); // Wrong: a later one may reach far back.
    let mut merged: Vec<Vec<i32>> = Vec::new();
    for interval in intervals {
        match merged.last_mut() {
            Some(last) if interval[0] <= last[1] => {
                *last = vec![last[0].min(interval[0]), interval[1]]
            }
            _ => merged.push(interval),
        }
    }
    merged
}
