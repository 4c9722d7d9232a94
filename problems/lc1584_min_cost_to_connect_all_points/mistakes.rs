//! Wrong versions of LC 1584. The note gives the reason for each.

use crate::kata::prelude::*;

use super::inputs::distance;

/// Updates the costs as Dijkstra does.
pub fn distance_from_the_start(points: Grid) -> i32 {
    // Wrong: the edges up to the added point are paid for already.
    grow(&points, |best, cost, edge| best.min(cost + edge))
}

/// Walks on to the nearest point that is left.
pub fn nearest_to_the_last_point(points: Grid) -> i32 {
    grow(&points, |_, _, edge| edge) // Wrong: an older point of the tree may be nearer.
}

/// Takes as many of the shortest edges as a tree has.
pub fn cheapest_edges_with_a_cycle(points: Grid) -> i32 {
    let pairs = grid::cells(points.len(), points.len()).into_iter().filter(|(a, b)| a < b);
    let mut costs: Vec<i32> = pairs.map(|(a, b)| distance(&points[a], &points[b])).collect();
    costs.sort_unstable();
    costs[..points.len() - 1].iter().sum() // Wrong: some may join points that are connected.
}

/// The solution. `update` takes a point's best cost, the added point's cost, and the edge between.
fn grow(points: &Grid, update: fn(i32, i32, i32) -> i32) -> i32 {
    let mut outside: Vec<_> = points.iter().map(|point| (i32::MAX, point)).collect();
    outside[0].0 = 0;
    let mut total = 0;
    while let Some(nearest) = (0..outside.len()).min_by_key(|&i| outside[i].0) {
        let (cost, added) = outside.swap_remove(nearest);
        total += cost;
        for (best, point) in &mut outside {
            *best = update(*best, cost, distance(point, added));
        }
    }
    total
}
