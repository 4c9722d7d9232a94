use super::Solution;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_meeting_rooms(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let mut free_at = BinaryHeap::new();
        for meeting in &intervals {
            if free_at.peek().is_some_and(|&Reverse(end)| end <= meeting[0]) {
                free_at.pop();
            }
            free_at.push(Reverse(meeting[1]));
        }
        free_at.len() as i32
    }
}
