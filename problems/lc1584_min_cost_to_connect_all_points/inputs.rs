//! Points in clusters, where the edge between two clusters is no point's shortest.

use std::collections::HashSet;

use crate::kata::prelude::*;

pub fn distance(a: &[i32], b: &[i32]) -> i32 {
    (a[0] - b[0]).abs() + (a[1] - b[1]).abs()
}

pub fn distinct_points(points: Grid) -> Result<(), String> {
    let distinct: HashSet<_> = points.iter().collect();
    require(distinct.len() == points.len(), "no point may repeat")
}

pub fn drop_repeats(_: &mut Rng, mut points: Grid) -> Grid {
    let mut seen = HashSet::new();
    points.retain(|point| seen.insert(point.clone()));
    points
}

pub fn clusters(rng: &mut Rng) -> Vec<Grid> {
    (0..150).map(|round| clustered(rng, 4 + round % 5, 12, 2)).collect()
}

/// A few far clusters, so that the last edges come after very many that close a cycle.
pub fn large(rng: &mut Rng) -> Vec<Grid> {
    vec![clustered(rng, 1000, 990_000, 10_000)]
}

fn clustered(rng: &mut Rng, size: usize, reach: i32, radius: i32) -> Grid {
    let centers: Grid = (0..3).map(|_| rng.list(2, -reach..=reach)).collect();
    let mut points = Grid::new();
    for _ in 0..size {
        points.push(rng.pick(&centers).iter().map(|at| at + rng.range(-radius..=radius)).collect());
    }
    drop_repeats(rng, points)
}
