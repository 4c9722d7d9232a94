//! Wrong versions of LC 787. The note gives the reason for each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::kata::prelude::*;

/// Relaxes the flights without a copy of the previous round.
pub fn updated_in_place(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
    let mut cost = vec![i32::MAX; n as usize];
    cost[src as usize] = 0;
    for _ in 0..=k {
        for flight in &flights {
            let (from, to) = (flight[0] as usize, flight[1] as usize);
            if cost[from] != i32::MAX {
                cost[to] = cost[to].min(cost[from] + flight[2]); // Wrong: may be from this round.
            }
        }
    }
    if cost[dst as usize] == i32::MAX { -1 } else { cost[dst as usize] }
}

/// Runs k rounds.
pub fn stops_taken_for_flights(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
    let mut cost = vec![i32::MAX; n as usize];
    cost[src as usize] = 0;
    // Wrong: k stops allow k + 1 flights.
    for _ in 0..k {
        let prev = cost.clone();
        for flight in &flights {
            let (from, to) = (flight[0] as usize, flight[1] as usize);
            if prev[from] != i32::MAX {
                cost[to] = cost[to].min(prev[from] + flight[2]);
            }
        }
    }
    if cost[dst as usize] == i32::MAX { -1 } else { cost[dst as usize] }
}

/// Dijkstra's algorithm, with a count of flights carried along.
pub fn cheapest_arrival_only(n: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
    let mut visited = vec![false; n as usize];
    let mut heap = BinaryHeap::from([Reverse((0, src, 0))]);
    while let Some(Reverse((paid, city, taken))) = heap.pop() {
        if city == dst {
            return paid;
        }
        // Wrong: a more expensive arrival may have more stops left.
        if taken > k || std::mem::replace(&mut visited[city as usize], true) {
            continue;
        }
        for flight in flights.iter().filter(|flight| flight[0] == city) {
            heap.push(Reverse((paid + flight[2], flight[1], taken + 1)));
        }
    }
    -1
}

/// Fixes Dijkstra's algorithm by never skipping a city.
pub fn heap_of_every_route(_: i32, flights: Vec<Vec<i32>>, src: i32, dst: i32, k: i32) -> i32 {
    let mut heap = BinaryHeap::from([Reverse((0, src, 0))]);
    while let Some(Reverse((paid, city, taken))) = heap.pop() {
        if city == dst {
            return paid;
        }
        if taken > k {
            continue; // Wrong: nothing else is ever skipped.
        }
        for flight in flights.iter().filter(|flight| flight[0] == city) {
            step();
            heap.push(Reverse((paid + flight[2], flight[1], taken + 1)));
        }
    }
    -1
}
