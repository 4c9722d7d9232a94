//! Wrong versions of LC 743. The note gives the reason for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Marks a node on first sight, as a breadth-first search does.
pub fn settled_when_pushed(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    let mut graph = vec![Vec::new(); n as usize + 1];
    for edge in &times {
        graph[edge[0] as usize].push((edge[1] as usize, edge[2]));
    }
    let mut visited = vec![false; n as usize + 1];
    let (mut reached, mut latest) = (0, 0);
    visited[k as usize] = true;
    let mut heap = BinaryHeap::from([Reverse((0, k as usize))]);
    while let Some(Reverse((time, node))) = heap.pop() {
        (reached, latest) = (reached + 1, time);
        for &(next, weight) in &graph[node] {
            if !visited[next] {
                visited[next] = true; // Wrong: a quicker way may still turn up.
                heap.push(Reverse((time + weight, next)));
            }
        }
    }
    if reached == n { latest } else { -1 }
}

/// Orders the heap by the last edge's weight, as Prim's algorithm does.
pub fn heap_holds_the_link_alone(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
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
        (reached, latest) = (reached + 1, latest.max(time));
        for &(next, weight) in &graph[node] {
            if !visited[next] {
                heap.push(Reverse((weight, next))); // Wrong: leaves out the time so far.
            }
        }
    }
    if reached == n { latest } else { -1 }
}

/// Takes `BinaryHeap` for a min-heap.
pub fn latest_popped_first(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    let mut graph = vec![Vec::new(); n as usize + 1];
    for edge in &times {
        graph[edge[0] as usize].push((edge[1] as usize, edge[2]));
    }
    let mut visited = vec![false; n as usize + 1];
    let (mut reached, mut latest) = (0, 0);
    let mut heap = BinaryHeap::from([(0, k as usize)]); // Wrong: needs `Reverse`.
    while let Some((time, node)) = heap.pop() {
        if visited[node] {
            continue;
        }
        visited[node] = true;
        (reached, latest) = (reached + 1, latest.max(time));
        for &(next, weight) in &graph[node] {
            if !visited[next] {
                heap.push((time + weight, next));
            }
        }
    }
    if reached == n { latest } else { -1 }
}

/// Takes the latest of the arrivals that happened.
pub fn unreached_nodes_ignored(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    let mut graph = vec![Vec::new(); n as usize + 1];
    for edge in &times {
        graph[edge[0] as usize].push((edge[1] as usize, edge[2]));
    }
    let mut visited = vec![false; n as usize + 1];
    let mut latest = 0;
    let mut heap = BinaryHeap::from([Reverse((0, k as usize))]);
    while let Some(Reverse((time, node))) = heap.pop() {
        if visited[node] {
            continue;
        }
        visited[node] = true;
        latest = time;
        for &(next, weight) in &graph[node] {
            if !visited[next] {
                heap.push(Reverse((time + weight, next)));
            }
        }
    }
    latest // Wrong: some node may never have been reached.
}

/// Keeps the edges in a matrix of zeros.
pub fn zero_means_no_link(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    let mut weights = vec![vec![0; n as usize + 1]; n as usize + 1];
    for edge in &times {
        weights[edge[0] as usize][edge[1] as usize] = edge[2];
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
        for (next, &weight) in weights[node].iter().enumerate() {
            // Wrong: 0 is a legal weight.
            if weight != 0 && !visited[next] {
                heap.push(Reverse((time + weight, next)));
            }
        }
    }
    if reached == n { latest } else { -1 }
}
