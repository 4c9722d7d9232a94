use super::Solution;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_meeting_rooms(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort_unstable();
        let mut heap = BinaryHeap::new();
        for meeting in &intervals {
            if heap.peek().is_some_and(|&Reverse(end)| end <= meeting[0]) {
                heap.pop();
            }
            heap.push(Reverse(meeting[1]));
        }
        heap.len() as i32
    }
}
