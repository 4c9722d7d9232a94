//! Other ways to write a mistake. Only the diagnosis uses them.

use std::collections::HashSet;

use crate::kata::prelude::*;

/// Keeps the last such edge, not the first.
pub const SEEN: &[fn(Grid) -> Vec<i32>] = &[|mut edges| {
    let mut seen = HashSet::new();
    edges.retain(|edge| !(seen.insert(edge[0]) | seen.insert(edge[1])));
    edges.pop().unwrap_or_default()
}];
