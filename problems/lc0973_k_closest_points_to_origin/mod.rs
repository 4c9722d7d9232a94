//! # 973. K Closest Points to Origin
//!
//! A max-heap of the k closest points so far has on top the one that a closer point replaces.

#[path = "../../tests/cases/lc0973_k_closest_points_to_origin.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>>,
    limits: [
        list(1..=10_000, list(2..=2, int(-10_000..=10_000))),
        int(1..=10_000).few(&[1, 2, 3])
    ],
    requires: inputs::one_answer,
    adjust: inputs::move_k_past_a_tie,
    small_inputs: inputs::nearly_as_far,
    large_inputs: inputs::half_of_many,
    answer: ANY_ORDER,
    time: "O(n log k)",
    oracle: count_closer_points,
    trace: trace::draw;

    mistakes {
        pops_the_closest: farther_point_is_dropped => "[[0,1]]";
        manhattan_distance: diagonal_is_shorter_than_its_two_sides => "[[0,3]]";
        one_point_per_distance: repeated_point_is_returned_twice => "[[0,0]]";
    }
}

fn count_closer_points(points: Grid, k: i32) -> Grid {
    let mut closest = points.clone();
    closest.retain(|point| {
        let closer = points.iter().filter(|other| inputs::squared(other) < inputs::squared(point));
        closer.count() < k as usize
    });
    closest
}
