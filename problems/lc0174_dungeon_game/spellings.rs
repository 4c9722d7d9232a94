//! Other ways to write a mistake. Only the diagnosis uses them.

use super::mistakes;
use crate::kata::prelude::*;

type Version = fn(Grid) -> i32;

/// Stands for any "infinity"; the diagnosis treats all huge answers alike.
const WALL: i32 = 1_000_000_000;

/// With no clamp the recurrence is 1 − best total, so the two mistakes spell each other.
pub const BEST_TOTAL: &[Version] = &[mistakes::missing_clamp, richest_arrival, lowest_best_total];
pub const FORWARD: &[Version] = &[richest_arrival, from_the_start];
pub const LOW_FLOOR: &[Version] = &[mistakes::maximize_health, clamped_at_zero, edges_unclamped];
pub const WORSE_EXIT: &[Version] = &[worse_exit_or_wall];
pub const WRONG_GOAL: &[Version] = &[goal_unclamped];

/// Fills from the start, and keeps the arrival with the most health.
fn richest_arrival(dungeon: Grid) -> i32 {
    let cols = dungeon[0].len();
    // The running total on arrival, then the lowest running total on the way.
    let mut best = vec![(-WALL, 0); cols + 1];
    best[1] = (0, 0);
    for row in &dungeon {
        for c in 1..=cols {
            let total = best[c].0.max(best[c - 1].0) + row[c - 1];
            let (_, lowest) = best[c].max(best[c - 1]);
            best[c] = (total, lowest.min(total));
        }
    }
    1 - best[cols].1
}

/// Takes the lowest of all the best totals for the dip, wherever in the dungeon it is.
fn lowest_best_total(dungeon: Grid) -> i32 {
    let mut total = vec![-WALL; dungeon[0].len() + 1];
    total[1] = 0;
    let mut lowest = 0;
    for row in &dungeon {
        for c in 1..total.len() {
            total[c] = total[c].max(total[c - 1]) + row[c - 1];
            lowest = lowest.min(total[c]);
        }
    }
    1 - lowest
}

/// The right recurrence, run from the wrong corner.
fn from_the_start(dungeon: Grid) -> i32 {
    fill(&grid::half_turn(dungeon), clamped_goal, |down, right, room| {
        (down.min(right) - room).max(1)
    })
}

fn clamped_at_zero(dungeon: Grid) -> i32 {
    fill(&dungeon, |room| (1 - room).max(0), |down, right, room| (down.min(right) - room).max(0))
}

/// Clamps inside, but not along the last row and column.
fn edges_unclamped(dungeon: Grid) -> i32 {
    fill(&dungeon, clamped_goal, |down, right, room| {
        let need = down.min(right) - room;
        if down == WALL || right == WALL { need } else { need.max(1) }
    })
}

fn worse_exit_or_wall(dungeon: Grid) -> i32 {
    fill(&dungeon, clamped_goal, |down, right, room| (down.max(right) - room).max(1))
}

fn goal_unclamped(dungeon: Grid) -> i32 {
    fill(&dungeon, |room| 1 - room, |down, right, room| (down.min(right) - room).max(1))
}

fn clamped_goal(room: i32) -> i32 {
    (1 - room).max(1)
}

/// Fills from the goal. `step` takes the needs below and to the right, then the room.
fn fill(dungeon: &Grid, goal: fn(i32) -> i32, step: fn(i32, i32, i32) -> i32) -> i32 {
    let last = (dungeon.len() - 1, dungeon[0].len() - 1);
    let mut need = vec![WALL; dungeon[0].len() + 1];
    for (r, row) in dungeon.iter().enumerate().rev() {
        for c in (0..row.len()).rev() {
            need[c] =
                if (r, c) == last { goal(row[c]) } else { step(need[c], need[c + 1], row[c]) };
        }
    }
    need[0]
}
