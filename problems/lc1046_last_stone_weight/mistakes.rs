//! Wrong versions of LC 1046. The note gives the reason for each.

use std::collections::BinaryHeap;

/// Sorts at the start, and then works at the end of the list.
pub fn sorts_only_once(mut stones: Vec<i32>) -> i32 {
    stones.sort();
    while stones.len() > 1 {
        let first = stones.pop().unwrap();
        let second = stones.pop().unwrap();
        if first != second {
            stones.push(first - second); // Wrong: it need not be the heaviest.
        }
    }
    stones.pop().unwrap_or(0)
}

/// Reads the top at the end.
pub fn no_stone_left_unguarded(stones: Vec<i32>) -> i32 {
    let mut heap = BinaryHeap::from(stones);
    while heap.len() > 1 {
        let first = heap.pop().unwrap();
        let second = heap.pop().unwrap();
        if first > second {
            heap.push(first - second);
        }
    }
    heap.pop().unwrap() // Wrong: the last two may have destroyed each other.
}
