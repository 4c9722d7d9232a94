//! Wrong versions of LC 253. The note gives the reason for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Opens a room whenever a meeting overlaps the one before it.
pub fn only_the_previous_meeting(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort_unstable();
    // Wrong: some other room may be free, or busy.
    1 + intervals.windows(2).filter(|pair| pair[1][0] < pair[0][1]).count() as i32
}

/// Frees a room only after its end time.
pub fn touching_needs_a_room(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort_unstable();
    let mut heap = BinaryHeap::new();
    for meeting in &intervals {
        // Wrong: it is free at `end` itself.
        if heap.peek().is_some_and(|&Reverse(end)| end < meeting[0]) {
            heap.pop();
        }
        heap.push(Reverse(meeting[1]));
    }
    heap.len() as i32
}

/// Drops every finished meeting, and still returns the heap's last size.
pub fn rooms_in_use_at_the_end(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort_unstable();
    let mut heap = BinaryHeap::new();
    for meeting in &intervals {
        while heap.peek().is_some_and(|&Reverse(end)| end <= meeting[0]) {
            heap.pop();
        }
        heap.push(Reverse(meeting[1]));
    }
    heap.len() as i32 // Wrong: the heap may have been larger before.
}

/// Sorts as for choosing the most meetings.
pub fn sorted_by_end(mut intervals: Vec<Vec<i32>>) -> i32 {
    intervals.sort_by_key(|meeting| meeting[1]); // Wrong: rooms are taken at the start.
    let mut heap = BinaryHeap::new();
    for meeting in &intervals {
        if heap.peek().is_some_and(|&Reverse(end)| end <= meeting[0]) {
            heap.pop();
        }
        heap.push(Reverse(meeting[1]));
    }
    heap.len() as i32
}
