//! Wrong versions of LC 1851. The note gives the reason for each.

use crate::kata::prelude::*;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// Sorts the queries themselves.
pub fn answers_in_sorted_order(intervals: Grid, mut queries: Vec<i32>) -> Vec<i32> {
    queries.sort_unstable(); // Wrong: their positions are lost.
    sweep(intervals, &queries, |heap, query| {
        while heap.peek().is_some_and(|&Reverse((_, right))| right < query) {
            heap.pop();
        }
    })
}

/// Drops at most one interval for each query.
pub fn pops_only_once(intervals: Grid, queries: Vec<i32>) -> Vec<i32> {
    sweep(intervals, &queries, |heap, query| {
        // Wrong: the next top may have ended too.
        if heap.peek().is_some_and(|&Reverse((_, right))| right < query) {
            heap.pop();
        }
    })
}

/// Drops an interval that ends on the query.
pub fn right_end_left_out(intervals: Grid, queries: Vec<i32>) -> Vec<i32> {
    sweep(intervals, &queries, |heap, query| {
        // Wrong: an interval includes its right end.
        while heap.peek().is_some_and(|&Reverse((_, right))| right <= query) {
            heap.pop();
        }
    })
}

/// Answers each query alone.
pub fn scans_every_interval(intervals: Grid, queries: Vec<i32>) -> Vec<i32> {
    let mut answers = Vec::new();
    for query in queries {
        // Wrong: no query reuses the work of another.
        let around = intervals.iter().filter(|ends| {
            step();
            ends[0] <= query && query <= ends[1]
        });
        answers.push(around.map(|ends| ends[1] - ends[0] + 1).min().unwrap_or(-1));
    }
    answers
}

type Heap = BinaryHeap<Reverse<(i32, i32)>>;

/// The right method, but for how it drops the intervals that have ended.
fn sweep(mut intervals: Grid, queries: &[i32], drop_ended: fn(&mut Heap, i32)) -> Vec<i32> {
    intervals.sort_unstable();
    let mut waiting = intervals.iter().peekable();
    let mut order = Vec::from_iter(0..queries.len());
    order.sort_by_key(|&at| queries[at]);
    let mut answers = vec![-1; queries.len()];
    let mut heap = Heap::new();
    for at in order {
        while let Some(ends) = waiting.next_if(|ends| ends[0] <= queries[at]) {
            heap.push(Reverse((ends[1] - ends[0] + 1, ends[1])));
        }
        drop_ended(&mut heap, queries[at]);
        answers[at] = heap.peek().map_or(-1, |&Reverse((size, _))| size);
    }
    answers
}
