//! # 1851. Minimum Interval to Include Each Query
//!
//! With the queries in order, each interval enters a heap once and expires once.

#[path = "../../tests/cases/lc1851_minimum_interval_to_include_each_query.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn min_interval(intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32>,
    limits: [
        list(1..=100_000, interval(1..=10_000_000).or_point()),
        list(1..=100_000, int(1..=10_000_000)),
    ],
    small_inputs: inputs::crowded,
    large_inputs: inputs::nested_and_scattered,
    time: "O(n log n + q log q)",
    oracle: scan_for_each_query,
    trace: trace::draw;

    mistakes {
        answers_in_sorted_order: answers_keep_the_order_of_the_queries => "[1,-1]";
        pops_only_once: several_intervals_expire_together => "[1]";
        right_end_left_out: point_interval_has_size_one => "[-1]";
        scans_every_interval: every_query_is_in_many_intervals => TOO_SLOW;
    }
}

fn scan_for_each_query(intervals: Grid, queries: Vec<i32>) -> Vec<i32> {
    let mut answers = Vec::new();
    for query in queries {
        let around = intervals.iter().filter(|ends| ends[0] <= query && query <= ends[1]);
        answers.push(around.map(|ends| ends[1] - ends[0] + 1).min().unwrap_or(-1));
    }
    answers
}
