use std::collections::VecDeque;

use crate::kata::prelude::*;

/// Draws the heap in sorted order, so that its top comes first.
pub fn draw(nums: Vec<i32>, k: i32) -> Trace {
    let mut steps = Steps::new("the k largest so far", &["push", "pop", "heap, top first"]);
    let mut heap = VecDeque::new();
    for &num in nums.iter().take(MOST_STEPS) {
        heap.insert(heap.partition_point(|&other| other < num), num);
        let evicted = if heap.len() > k as usize { heap.pop_front() } else { None };
        let evicted = evicted.map_or(String::new(), |num| num.to_string());
        steps.add(&[&num, &evicted, &brief(&*heap.make_contiguous())]);
    }
    let answer = super::sort_and_index(nums, k);
    let summary = format!("The smallest of the {k} kept is on top: {answer}.");
    Trace { panels: vec![steps.panel()], summary }
}

/// More than a panel keeps.
const MOST_STEPS: usize = 100;
