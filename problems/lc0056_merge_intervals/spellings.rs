//! Other ways to write a mistake. Only the diagnosis uses them.

use super::mistakes::{end_overwritten, merge_neighbours};
use crate::kata::prelude::*;

/// Equal starts go by their ends, as after a plain `sort()`.
pub const OVERWRITTEN: &[fn(Grid) -> Grid] = &[|mut intervals| {
    intervals.sort_unstable();
    end_overwritten(intervals)
}];

/// Equal starts stay in the order of the input.
pub const PREVIOUS: &[fn(Grid) -> Grid] = &[|mut intervals| {
    intervals.sort_by_key(|interval| interval[0]);
    merge_neighbours(&intervals)
}];
