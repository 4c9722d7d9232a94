//! Wrong versions of LC 973. The note gives the reason for each.

use std::collections::{BTreeMap, BinaryHeap};

use crate::kata::prelude::*;

use super::inputs::squared;

/// Keeps a min-heap of size k.
pub fn pops_the_closest(points: Grid, k: i32) -> Grid {
    keep_lowest(points, k, |point| -squared(point)) // Wrong: the farthest points stay.
}

/// Adds the two coordinates without squaring them.
pub fn manhattan_distance(points: Grid, k: i32) -> Grid {
    // Wrong: this overrates a point that is off the axes.
    keep_lowest(points, k, |point| point[0].abs() + point[1].abs())
}

/// Looks each point up by its distance.
pub fn one_point_per_distance(points: Grid, k: i32) -> Grid {
    let mut by_distance = BTreeMap::new();
    for point in points {
        by_distance.insert(squared(&point), point); // Wrong: replaces a point that is as far.
    }
    by_distance.into_values().take(k as usize).collect()
}

/// The solution, with `key` for a point's distance.
fn keep_lowest(points: Grid, k: i32, key: fn(&[i32]) -> i32) -> Grid {
    let mut heap = BinaryHeap::new();
    for point in points {
        heap.push((key(&point), point));
        if heap.len() > k as usize {
            heap.pop();
        }
    }
    heap.into_iter().map(|(_, point)| point).collect()
}
