use super::Solution;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut links = vec![Vec::new(); n as usize + 1];
        for link in &times {
            links[link[0] as usize].push((link[1] as usize, link[2]));
        }
        let mut is_settled = vec![false; n as usize + 1];
        let (mut settled, mut latest) = (0, 0);
        let mut heap = BinaryHeap::from([Reverse((0, k as usize))]);
        while let Some(Reverse((time, node))) = heap.pop() {
            if is_settled[node] {
                continue;
            }
            is_settled[node] = true;
            (settled, latest) = (settled + 1, time);
            for &(next, delay) in &links[node] {
                if !is_settled[next] {
                    heap.push(Reverse((time + delay, next)));
                }
            }
        }
        if settled == n { latest } else { -1 }
    }
}
