use super::Solution;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut graph = vec![Vec::new(); n as usize + 1];
        for edge in &times {
            graph[edge[0] as usize].push((edge[1] as usize, edge[2]));
        }
        let mut visited = vec![false; n as usize + 1];
        let (mut reached, mut latest) = (0, 0);
        let mut heap = BinaryHeap::from([Reverse((0, k as usize))]);
        while let Some(Reverse((time, node))) = heap.pop() {
            if visited[node] {
                continue;
            }
            visited[node] = true;
            (reached, latest) = (reached + 1, time);
            for &(next, weight) in &graph[node] {
                if !visited[next] {
                    heap.push(Reverse((time + weight, next)));
                }
            }
        }
        if reached == n { latest } else { -1 }
    }
}
