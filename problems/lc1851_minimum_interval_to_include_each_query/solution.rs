use super::Solution;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_interval(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        intervals.sort_unstable();
        let mut order: Vec<usize> = (0..queries.len()).collect();
        order.sort_unstable_by_key(|&at| queries[at]);

        let mut answers = vec![-1; queries.len()];
        let mut heap = BinaryHeap::new(); // (size, right), the smallest on top
        let mut i = 0;
        for at in order {
            while i < intervals.len() && intervals[i][0] <= queries[at] {
                let right = intervals[i][1];
                heap.push(Reverse((right - intervals[i][0] + 1, right)));
                i += 1;
            }
            while heap.peek().is_some_and(|&Reverse((_, right))| right < queries[at]) {
                heap.pop();
            }
            if let Some(&Reverse((size, _))) = heap.peek() {
                answers[at] = size;
            }
        }
        answers
    }
}
