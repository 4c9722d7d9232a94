use super::Solution;

use std::collections::{BinaryHeap, VecDeque};

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = [0; 26];
        for task in tasks {
            counts[task as usize - 'A' as usize] += 1;
        }
        let mut heap: BinaryHeap<i32> = counts.into_iter().filter(|&count| count > 0).collect();
        // The last slot of each cooldown, and how many copies of that task are left.
        let mut cooling: VecDeque<(i32, i32)> = VecDeque::new();
        let mut time = 0;
        while !heap.is_empty() || !cooling.is_empty() {
            time += 1;
            match heap.pop() {
                Some(1) => {}
                Some(count) => cooling.push_back((time + n, count - 1)),
                None => time = cooling[0].0, // Skips the idle slots.
            }
            if cooling.front().is_some_and(|&(end, _)| end == time) {
                heap.push(cooling.pop_front().unwrap().1);
            }
        }
        time
    }
}
