//! # 207. Course Schedule
//!
//! A depth-first search finds a cycle exactly when it meets a course that is still on its own path.

#[path = "../../tests/cases/lc0207_course_schedule.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

use graphs::Kind::{Directed, WithLoops};

problem! {
    fn can_finish(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> bool,
    limits: [int(1..=2000), list(0..=5000, edge([0..=1999, 0..=1999]))],
    requires: |courses: i32, pairs: Grid| {
        graphs::check("prerequisites", &pairs, 0..=courses - 1, WithLoops)
    },
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(V + E)",
    oracle: no_pair_has_a_way_back,
    trace: trace::draw;

    mistakes {
        visited_means_cycle: triangle_needs_its_arrows_to_agree => "false";
        finished_courses_forgotten: shared_prerequisites_are_checked_once => TOO_SLOW;
        only_mutual_pairs: cycle_may_be_longer_than_two => "true";
        starts_from_course_zero: cycle_need_not_touch_course_zero => "true";
    }
}

fn no_pair_has_a_way_back(courses: i32, pairs: Grid) -> bool {
    let distance = graphs::distances(courses as usize, &pairs, Directed);
    pairs.iter().all(|pair| distance[pair[1] as usize][pair[0] as usize].is_none())
}
