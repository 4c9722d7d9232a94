//! Other ways to write a mistake. Only the diagnosis uses them.

use super::mistakes::merge_neighbours;
use crate::kata::prelude::*;

/// Equal starts stay in the order of the input.
pub const PREVIOUS: &[fn(Grid) -> Grid] = &[|mut intervals| {
    intervals.sort_by_key(|interval| interval[0]);
    merge_neighbours(&intervals)
}];
