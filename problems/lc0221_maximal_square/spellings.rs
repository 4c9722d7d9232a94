//! Other ways to write a mistake. Only the diagnosis uses them.

use super::{digits, mistakes};
use crate::kata::prelude::squares::{RIGHT_STEP, inner_entries};

type Version = fn(Vec<Vec<char>>) -> i32;

/// Calling the entries areas, and adding 1 to them, is the same function as forgetting to square.
pub const UNSQUARED: &[Version] = &[mistakes::side_for_area];

pub const EDGES: &[Version] = &[edges_left_at_zero];

fn edges_left_at_zero(matrix: Vec<Vec<char>>) -> i32 {
    let sides = inner_entries(&digits(&matrix), RIGHT_STEP);
    sides.into_iter().fold(0, i32::max).pow(2)
}
