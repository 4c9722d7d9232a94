//! Points with no tie at the kth place.

use crate::kata::prelude::*;

pub fn squared(point: &[i32]) -> i32 {
    point[0] * point[0] + point[1] * point[1]
}

pub fn one_answer(points: Grid, k: i32) -> Result<(), String> {
    within("k", k, 1..=points.len() as i32)?;
    require(with_ties(&points, k) == k, "the kth closest point must be closer than the next")
}

pub fn move_k_past_a_tie(_: &mut Rng, points: Grid, k: i32) -> (Grid, i32) {
    let k = with_ties(&points, (k - 1) % points.len() as i32 + 1);
    (points, k)
}

/// How many points are at most as far as the kth closest.
fn with_ties(points: &Grid, k: i32) -> i32 {
    let mut distances: Vec<i32> = points.iter().map(|point| squared(point)).collect();
    distances.sort_unstable();
    distances.partition_point(|&distance| distance <= distances[k as usize - 1]) as i32
}

/// Distances that a rounded root or a narrow float takes for equal.
pub fn nearly_as_far(rng: &mut Rng) -> Vec<(Grid, i32)> {
    let mut inputs = Vec::new();
    for round in 0..120 {
        let far = rng.pick(&[5, -100, 10_000, -10_000]);
        let mut points: Grid = (0..6).map(|_| vec![far, rng.range(-3..=3)]).collect();
        points.iter_mut().for_each(|point| rng.shuffle(point));
        inputs.push(move_k_past_a_tie(rng, points, 1 + round % 5));
    }
    inputs
}

/// Picking the closest k times is slowest for a k in the middle.
pub fn half_of_many(rng: &mut Rng) -> Vec<(Grid, i32)> {
    let points = (0..10_000).map(|_| rng.list(2, -10_000..=10_000)).collect();
    vec![move_k_past_a_tie(rng, points, 5000)]
}
