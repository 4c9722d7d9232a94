//! # 252. Meeting Rooms
//!
//! A meeting that runs into any later one also runs into the very next.

#[path = "../../tests/cases/lc0252_meeting_rooms.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn can_attend_meetings(intervals: Vec<Vec<i32>>) -> bool,
    neetcode: NeetCode::IntervalObjects,
    limits: [list(0..=10_000, interval(0..=1_000_000))],
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(n log n)",
    oracle: compare_every_pair,
    trace: trace::draw;

    mistakes {
        not_sorted: meetings_may_be_listed_in_any_order => "false";
        touching_is_a_clash: one_may_start_as_another_ends => "false";
    }
}

fn compare_every_pair(list: Grid) -> bool {
    (0..list.len())
        .all(|a| (0..a).all(|b| list[a][0].max(list[b][0]) >= list[a][1].min(list[b][1])))
}
