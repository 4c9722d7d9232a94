//! # 743. Network Delay Time
//!
//! No delay is negative, so nothing can overtake the earliest arrival that is still on its way.

#[path = "../../tests/cases/lc0743_network_delay_time.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32,
    limits: [list(1..=6000, edge([1..=100, 1..=100, 0..=100])), int(2..=100), int(1..=100)],
    requires: |times: Grid, n: i32, k: i32| {
        within("k", k, 1..=n)?;
        graphs::check_weighted("times", &times, 1..=n, 0..=100)
    },
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(V² + E)",
    oracle: longest_of_all_shortest_paths,
    trace: trace::draw;

    mistakes {
        settled_when_pushed: detour_may_beat_the_direct_link => "1";
        heap_holds_the_link_alone: delays_add_up_along_a_path => "1";
        latest_popped_first: detour_may_beat_the_direct_link => "1";
        unreached_nodes_ignored: leetcode_example_3 => "0";
        zero_means_no_link: link_may_take_no_time => "-1";
    }
}

fn longest_of_all_shortest_paths(times: Grid, n: i32, k: i32) -> i32 {
    let distance = graphs::distances(n as usize + 1, &times, graphs::Kind::Directed);
    let from_k = &distance[k as usize][1..];
    from_k.iter().try_fold(0, |latest, &time| Some(time?.max(latest))).unwrap_or(-1)
}
