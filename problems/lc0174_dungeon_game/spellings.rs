//! Other ways to write each mistake. Only the diagnosis uses them.

use super::mistakes;
use crate::kata::prelude::*;

type Version = fn(Vec<Vec<i32>>) -> i32;

/// Stands for any "infinity"; the diagnosis treats all huge answers alike.
const HUGE: i32 = 1_000_000_000;

/// With no clamp the recurrence is 1 − best total, so these belong to two mistakes.
pub const BEST_TOTAL: &[Version] = &[mistakes::missing_clamp, mistakes::maximize_health];

/// The richest path is also what a forward DP finds by keeping the richest arrival.
pub const RICHEST_PATH: &[Version] = &[
    |d| forward(&d, |a| (a.total, a.lowest), Tie::Above),
    |d| forward(&d, |a| (a.total, 0), Tie::Above),
    |d| forward(&d, |a| (a.total, 0), Tie::Left),
];

/// Takes the lowest of all the best totals for the dip, wherever in the dungeon it is.
pub const LOWEST_ENTRY: &[Version] = &[|mut total| {
    for r in 0..total.len() {
        for c in 0..total[0].len() {
            let (above, left) =
                ((r > 0).then(|| total[r - 1][c]), (c > 0).then(|| total[r][c - 1]));
            total[r][c] += above.max(left).unwrap_or(0);
        }
    }
    1 - total.concat().into_iter().fold(0, i32::min)
}];

pub const FORWARD: &[Version] = &[
    |d| forward(&d, |a| (a.lowest, 0), Tie::Above),
    |d| forward(&d, |a| (a.lowest, 0), Tie::Left),
    |d| forward(&d, |a| (a.lowest_before, a.total), Tie::Above),
    |d| forward(&d, |a| (a.lowest_before, 0), Tie::Above),
    |d| forward(&d, |a| (a.lowest_before, 0), Tie::Left),
    // Health counted from the least start that has survived so far.
    |d| forward(&d, |a| (a.total - a.lowest, a.lowest), Tie::Above),
    |d| forward(&d, |a| (a.total - a.lowest, 0), Tie::Above),
    |d| forward(&d, |a| (a.total - a.lowest, 0), Tie::Left),
    |d| forward(&d, |a| (a.total - a.lowest_before, a.lowest_before), Tie::Above),
    |d| forward(&d, |a| (a.total - a.lowest_before, 0), Tie::Above),
    |d| forward(&d, |a| (a.total - a.lowest_before, 0), Tie::Left),
    best_of_each_number,
    // The right recurrence, run from the start.
    |d| backward(&grid::half_turn(d), right_goal, right_step),
];

pub const LOW_FLOOR: &[Version] = &[
    |d| backward(&d, right_goal, |next, room| next - room),
    |d| backward(&d, right_goal, |next, room| next - room).max(1),
    |d| backward(&d, right_goal, |next, room| (next - room).max(0)),
    |d| backward(&d, right_goal, |next, room| (next - room).max(0)).max(1),
    |d| backward(&d, |room| (1 - room).max(0), |next, room| (next - room).max(0)),
    |d| backward(&d, |room| (1 - room).max(0), |next, room| (next - room).max(0)).max(1),
    // Clamped inside, but not along the last row and column.
    |d| {
        fill(&d, right_goal, |down, right, room| match down.zip(right) {
            Some((down, right)) => right_step(down.min(right), room),
            None => cheaper(down, right) - room,
        })
    },
    // Clamped along the last row and column, but not inside.
    |d| {
        fill(&d, right_goal, |down, right, room| match down.zip(right) {
            Some((down, right)) => down.min(right) - room,
            None => right_step(cheaper(down, right), room),
        })
    },
];

pub const WORSE_EXIT: &[Version] = &[
    |d| worse_exit(&d, right_goal, HUGE),
    |d| worse_exit(&d, |room| HUGE - room, HUGE),
    |d| worse_exit(&d, right_goal, i32::MAX),
    |d| worse_exit(&d, |room| i32::MAX.wrapping_sub(room).max(1), i32::MAX),
];

pub const WRONG_GOAL: &[Version] = &[
    |d| backward(&d, |room| 1 - room, right_step),
    |d| backward(&d, |room| 1 - room, right_step).max(1),
    |d| backward(&d, |room| (1 - room).max(0), right_step),
    |d| backward(&d, |room| room.abs() + 1, right_step),
    |d| backward(&d, |room| room.abs(), right_step),
    |d| backward(&d, |room| (1 + room).max(1), right_step),
    |d| backward(&d, |room| room.max(1), right_step),
    |d| backward(&d, |room| (-room).max(0), right_step),
    |d| backward(&d, |room| if room > 0 { 1 } else { -room }, right_step),
    |d| backward(&d, |room| if room < 0 { 1 - room } else { 0 }, right_step),
    |d| backward(&d, |room| -room, right_step),
    |d| backward(&d, |room| room, right_step),
    |d| backward(&d, |_| 1, right_step),
    |d| backward(&d, |_| 0, right_step),
    // The exit is never seeded, so the goal is as dear as a wall.
    |d| backward(&d, |room| HUGE - room, right_step),
];

fn right_goal(room: i32) -> i32 {
    right_step(1, room)
}

fn right_step(need_next: i32, room: i32) -> i32 {
    need_next.wrapping_sub(room).max(1)
}

fn cheaper(down: Option<i32>, right: Option<i32>) -> i32 {
    down.unwrap_or(i32::MAX).min(right.unwrap_or(i32::MAX))
}

/// Fills from the goal. `step` takes the needs below and to the right, then the room.
fn fill(
    dungeon: &Grid,
    goal: fn(i32) -> i32,
    step: impl Fn(Option<i32>, Option<i32>, i32) -> i32,
) -> i32 {
    let mut need = vec![None; dungeon[0].len() + 1];
    for row in dungeon.iter().rev() {
        for c in (0..row.len()).rev() {
            need[c] = Some(match (need[c], need[c + 1]) {
                (None, None) => goal(row[c]),
                (down, right) => step(down, right, row[c]),
            });
        }
    }
    need[0].unwrap_or_default()
}

fn backward(dungeon: &Grid, goal: fn(i32) -> i32, step: fn(i32, i32) -> i32) -> i32 {
    fill(dungeon, goal, |down, right, room| step(cheaper(down, right), room))
}

fn worse_exit(dungeon: &Grid, goal: fn(i32) -> i32, wall: i32) -> i32 {
    fill(dungeon, goal, |down, right, room| {
        right_step(down.unwrap_or(wall).max(right.unwrap_or(wall)), room)
    })
}

/// Running totals along one way into a room.
#[derive(Clone, Copy, Default)]
struct Arrival {
    total: i32,
    lowest: i32,
    /// `lowest` without this room, for versions that choose before they step in.
    lowest_before: i32,
}

enum Tie {
    Above,
    Left,
}

/// Fills from the start, keeping the arrival of the higher `rank` in each room.
fn forward(dungeon: &Grid, rank: fn(&Arrival) -> (i32, i32), tie: Tie) -> i32 {
    merge_arrivals(dungeon, |above, left| match tie {
        Tie::Above => std::cmp::max_by_key(left, above, rank),
        Tie::Left => std::cmp::max_by_key(above, left, rank),
    })
}

/// Keeps the best total and the best low point, though no one path may have both.
fn best_of_each_number(dungeon: Grid) -> i32 {
    merge_arrivals(&dungeon, |above, left| Arrival {
        total: above.total.max(left.total),
        lowest: above.lowest.max(left.lowest),
        ..above
    })
}

fn merge_arrivals(dungeon: &Grid, merge: impl Fn(Arrival, Arrival) -> Arrival) -> i32 {
    let cols = dungeon[0].len();
    let mut kept = vec![None; cols + 1];
    kept[1] = Some(Arrival::default());
    for row in dungeon {
        for c in 1..=cols {
            let enter = |from: Arrival| {
                let total = from.total + row[c - 1];
                Arrival { total, lowest: from.lowest.min(total), lowest_before: from.lowest }
            };
            kept[c] = match (kept[c].map(enter), kept[c - 1].map(enter)) {
                (Some(above), Some(left)) => Some(merge(above, left)),
                (above, left) => above.or(left),
            };
        }
    }
    1 - kept[cols].unwrap_or_default().lowest
}
