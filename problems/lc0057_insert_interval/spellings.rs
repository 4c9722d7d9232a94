//! Other ways to write a mistake. Only the diagnosis uses them.

use super::mistakes::placed_only_before_a_later_one;
use crate::kata::prelude::*;

/// The empty list has a case of its own.
pub const PLACED: &[fn(Grid, Vec<i32>) -> Grid] =
    &[
        |list, new| {
            if list.is_empty() { vec![new] } else { placed_only_before_a_later_one(list, new) }
        },
    ];
