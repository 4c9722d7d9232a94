//! Wrong versions of LC 743. The note gives the reason for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Marks a node on first sight, as a breadth-first search does.
pub fn settled_when_pushed(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    let mut links = vec![Vec::new(); n as usize + 1];
    for link in &times {
        links[link[0] as usize].push((link[1] as usize, link[2]));
    }
    let mut is_settled = vec![false; n as usize + 1];
    let (mut settled, mut latest) = (0, 0);
    is_settled[k as usize] = true;
    let mut heap = BinaryHeap::from([Reverse((0, k as usize))]);
    while let Some(Reverse((time, node))) = heap.pop() {
        (settled, latest) = (settled + 1, time);
        for &(next, delay) in &links[node] {
            if !is_settled[next] {
                is_settled[next] = true; // Wrong: a quicker way may still turn up.
                heap.push(Reverse((time + delay, next)));
            }
        }
    }
    if settled == n { latest } else { -1 }
}

/// Orders the heap by the last link's delay, as Prim's algorithm does.
pub fn heap_holds_the_link_alone(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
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
        (settled, latest) = (settled + 1, latest.max(time));
        for &(next, delay) in &links[node] {
            if !is_settled[next] {
                heap.push(Reverse((delay, next))); // Wrong: leaves out the time so far.
            }
        }
    }
    if settled == n { latest } else { -1 }
}

/// Takes `BinaryHeap` for a min-heap.
pub fn latest_popped_first(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    let mut links = vec![Vec::new(); n as usize + 1];
    for link in &times {
        links[link[0] as usize].push((link[1] as usize, link[2]));
    }
    let mut is_settled = vec![false; n as usize + 1];
    let (mut settled, mut latest) = (0, 0);
    let mut heap = BinaryHeap::from([(0, k as usize)]); // Wrong: needs `Reverse`.
    while let Some((time, node)) = heap.pop() {
        if is_settled[node] {
            continue;
        }
        is_settled[node] = true;
        (settled, latest) = (settled + 1, latest.max(time));
        for &(next, delay) in &links[node] {
            if !is_settled[next] {
                heap.push((time + delay, next));
            }
        }
    }
    if settled == n { latest } else { -1 }
}

/// Takes the latest of the arrivals that happened.
pub fn unreached_nodes_ignored(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    let mut links = vec![Vec::new(); n as usize + 1];
    for link in &times {
        links[link[0] as usize].push((link[1] as usize, link[2]));
    }
    let mut is_settled = vec![false; n as usize + 1];
    let mut latest = 0;
    let mut heap = BinaryHeap::from([Reverse((0, k as usize))]);
    while let Some(Reverse((time, node))) = heap.pop() {
        if is_settled[node] {
            continue;
        }
        is_settled[node] = true;
        latest = time;
        for &(next, delay) in &links[node] {
            if !is_settled[next] {
                heap.push(Reverse((time + delay, next)));
            }
        }
    }
    latest // Wrong: some node may never have been reached.
}

/// Keeps the links in a matrix of zeros.
pub fn zero_means_no_link(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
    let mut delays = vec![vec![0; n as usize + 1]; n as usize + 1];
    for link in &times {
        delays[link[0] as usize][link[1] as usize] = link[2];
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
        for (next, &delay) in delays[node].iter().enumerate() {
            // Wrong: 0 is a legal delay.
            if delay != 0 && !is_settled[next] {
                heap.push(Reverse((time + delay, next)));
            }
        }
    }
    if settled == n { latest } else { -1 }
}
