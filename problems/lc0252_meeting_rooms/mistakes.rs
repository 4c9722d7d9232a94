//! Wrong versions of LC 252. The note gives the reason for each.

/// Compares the neighbours of the input.
pub fn not_sorted(intervals: Vec<Vec<i32>>) -> bool {
    // Wrong: the next in the list need not be the next in time.
    intervals.windows(2).all(|pair| pair[0][1] <= pair[1][0])
}

/// Asks for a gap between meetings.
pub fn touching_is_a_clash(mut intervals: Vec<Vec<i32>>) -> bool {
    intervals.sort_unstable_by_key(|meeting| meeting[0]);
    intervals.windows(2).all(|pair| pair[0][1] < pair[1][0]) // Wrong: equal times are fine.
}
