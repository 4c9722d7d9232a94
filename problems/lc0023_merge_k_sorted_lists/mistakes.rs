//! Wrong versions of LC 23. The note gives the reason for each.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use crate::kata::prelude::*;

/// The solution, with a heap of `key(value, list)`.
fn merge<K: Ord>(lists: &[Vec<i32>], key: impl Fn(i32, usize) -> K) -> Vec<i32> {
    let entry = |i: usize, at: usize| lists[i].get(at).map(|&val| (key(val, i), i, at));
    let mut heads: BinaryHeap<_> = (0..lists.len()).filter_map(|i| entry(i, 0)).collect();
    let mut merged = Vec::new();
    while let Some((_, i, at)) = heads.pop() {
        merged.push(lists[i][at]);
        heads.extend(entry(i, at + 1));
    }
    merged
}

/// A `ListNode` as Python sees it: to ask for its order is an error.
#[derive(PartialEq, Eq)]
struct Unordered;

impl Ord for Unordered {
    fn cmp(&self, _: &Self) -> Ordering {
        panic!("nodes have no order")
    }
}

impl PartialOrd for Unordered {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Pushes `(value, node)`.
pub fn tie_compares_nodes(lists: Grid) -> Vec<i32> {
    merge(&lists, |val, _| Reverse((val, Unordered))) // Wrong: a tie reaches the node.
}

/// Takes a first value from every list.
pub fn empty_list_enters_the_heap(lists: Grid) -> Vec<i32> {
    let _heads: Vec<i32> = lists.iter().map(|list| list[0]).collect(); // Wrong: it may have none.
    merge(&lists, |val, i| Reverse((val, i)))
}

/// Takes `BinaryHeap` for a min-heap.
pub fn largest_head_first(lists: Grid) -> Vec<i32> {
    merge(&lists, |val, i| (val, i)) // Wrong: no `Reverse`.
}

/// Merges in rounds, two lists at a time.
pub fn odd_list_left_out(mut lists: Grid) -> Vec<i32> {
    while lists.len() > 1 {
        let pairs = (0..lists.len() / 2).map(|pair| &lists[2 * pair..2 * pair + 2]);
        // Wrong: a list that is not paired must go on to the next round.
        lists = pairs.map(|pair| merge(pair, |val, i| Reverse((val, i)))).collect();
    }
    lists.pop().unwrap_or_default()
}
