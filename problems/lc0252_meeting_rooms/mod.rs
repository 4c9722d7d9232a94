//! # 252. Meeting Rooms
//!
//! A meeting that runs into any later one also runs into the very next.

#[path = "../../tests/cases/lc0252_meeting_rooms.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn can_attend_meetings(intervals: Vec<Vec<i32>>) -> bool,
    limits: [list(0..=10_000, interval(0..=1_000_000))],
    small_inputs: small,
    large_inputs: large,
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

/// Meetings with little or no time between them, of which one may run over by a unit.
fn full_day(rng: &mut Rng, len: usize, longest: i32, overrun: i32) -> Grid {
    let (mut list, mut now) = (Grid::new(), 0);
    for _ in 0..len {
        let start = now + rng.range(0..=1);
        now = start + rng.range(1..=longest);
        list.push(vec![start, now]);
    }
    let late = rng.below(len - 1);
    list[late][1] = list[late + 1][0] + overrun;
    intervals::shuffled(rng, list)
}

fn small(rng: &mut Rng) -> Vec<Grid> {
    (0..400).map(|round| full_day(rng, 2 + round / 60, 9, round as i32 % 2)).collect()
}

fn large(rng: &mut Rng) -> Vec<Grid> {
    vec![full_day(rng, 10_000, 99, 0), full_day(rng, 10_000, 99, 1)]
}
