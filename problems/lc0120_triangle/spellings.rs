//! Other ways to write each mistake. Only the diagnosis uses them.

use super::mistakes;
use crate::kata::prelude::*;

type Version = fn(Vec<Vec<i32>>) -> i32;

pub const GREEDY: &[Version] = &[|t| mistakes::greedy_step(mirrored(t))];

/// Only one edge reads a zero.
pub const ZERO_PARENT: &[Version] =
    &[zero_past_the_right_edge, |t| zero_past_the_right_edge(mirrored(t))];

pub const OVERWRITTEN: &[Version] = &[upward_from_the_right];

pub const CORNER: &[Version] = &[|t| mistakes::corner_as_answer(mirrored(t))];

fn mirrored(mut triangle: Grid) -> Grid {
    triangle.iter_mut().for_each(|row| row.reverse());
    triangle
}

fn zero_past_the_right_edge(triangle: Grid) -> i32 {
    let mut cost = vec![0; triangle.len()];
    for row in &triangle {
        for c in (0..row.len()).rev() {
            cost[c] = row[c] + cost[c].min(cost[c.saturating_sub(1)]);
        }
    }
    cost.into_iter().fold(i32::MAX, i32::min)
}

fn upward_from_the_right(mut triangle: Grid) -> i32 {
    let mut cost = triangle.pop().unwrap_or_default();
    for row in triangle.iter().rev() {
        for c in (0..row.len()).rev() {
            cost[c] = row[c] + cost[c].min(cost[c + 1]);
        }
    }
    cost[0]
}
