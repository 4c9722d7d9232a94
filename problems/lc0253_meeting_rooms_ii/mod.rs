//! # 253. Meeting Rooms II
//!
//! A room is opened only when all the others are busy, so the count is a number of meetings that
//! really run at once.

#[path = "../../tests/cases/lc0253_meeting_rooms_ii.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32,
    neetcode: NeetCode::IntervalObjects,
    limits: [list(1..=10_000, interval(0..=1_000_000))],
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(n log n)",
    oracle: count_at_the_busiest_start,
    trace: trace::draw;

    mistakes {
        only_the_previous_meeting: older_room_may_be_the_free_one => "3";
        touching_needs_a_room: room_is_free_at_its_end_time => "2";
        rooms_in_use_at_the_end: busiest_moment_need_not_be_last => "1";
        sorted_by_end: long_meeting_must_be_placed_when_it_starts => "3";
    }
}

fn count_at_the_busiest_start(list: Grid) -> i32 {
    let running = |now: i32| list.iter().filter(|other| other[0] <= now && now < other[1]).count();
    list.iter().map(|meeting| running(meeting[0])).max().unwrap_or(0) as i32
}
