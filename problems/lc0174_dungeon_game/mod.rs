//! # 174. Dungeon Game
//!
//! The health a room demands is settled by the rooms still ahead, so the table starts at the goal.

#[path = "../../tests/cases/lc0174_dungeon_game.rs"]
mod cases;
mod full_table;
pub mod mistakes;
mod solution;
mod spellings;

use crate::kata::prelude::*;

const ROOMS: grid::Values = -1000..=1000;

problem! {
    fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32,
    python: "calculateMinimumHP",
    limits: [matrix(1..=200, int(ROOMS)).few(&[-1, 0, 2])],
    adjust: |_, dungeon: Grid| thinned(dungeon),
    second_version: full_table::Solution::calculate_minimum_hp,
    oracle: walk_every_path,
    small_inputs: |rng| grid::small_inputs(rng, ROOMS, &[-1, 0, 2]),
    large_inputs: large_inputs,
    trace: |dungeon: Grid| trace(&dungeon);

    mistakes {
        maximize_health: healing_after_the_dip_comes_too_late => 1,
            spellings::BEST_TOTAL, spellings::RICHEST_PATH, spellings::LOWEST_ENTRY;
        forward_dp: cheapest_arrival_is_too_poor_later => 3,
            spellings::FORWARD, spellings::RICHEST_PATH;
        missing_clamp: healing_room_still_needs_one_health => 0,
            spellings::BEST_TOTAL, spellings::LOW_FLOOR;
        max_of_next: knight_may_avoid_the_worse_exit => 2, spellings::WORSE_EXIT;
        wrong_base_case: damage_in_the_last_room_counts => 1, spellings::WRONG_GOAL;
    }
}

/// A path needs one more health than its deepest running loss.
fn walk_every_path(dungeon: Grid) -> i32 {
    let need = |path: Vec<Cell>| {
        let (mut total, mut lowest) = (0, 0);
        for (r, c) in path {
            total += dungeon[r][c];
            lowest = lowest.min(total);
        }
        1 - lowest
    };
    grid::every_path(dungeon.len(), dungeon[0].len()).into_iter().map(need).fold(i32::MAX, i32::min)
}

/// Keeps every eighth row and column of a large dungeon. The table and `large_inputs` have two of
/// the full size, and those take most of the time of a check.
fn thinned(dungeon: Grid) -> Grid {
    let (rows, cols) = (dungeon.len(), dungeon[0].len());
    if rows * cols <= 2000 {
        return dungeon;
    }
    grid::from_fn(rows / 8, cols / 8, |r, c| dungeon[8 * r][8 * c])
}

fn large_inputs(rng: &mut Rng) -> Vec<Grid> {
    let mut dungeons = grid::large_inputs(rng, 200, ROOMS);
    for dungeon in &mut dungeons {
        *dungeon = thinned(std::mem::take(dungeon));
    }
    dungeons.push(grid::from_fn(200, 200, |_, _| rng.range(ROOMS)));
    // Along 0, -1, 2, -3, 4, … each deeper dip buys more health, and the last room decides which
    // bargain is best. So a forward pass fails even if it keeps the safest and the richest arrival.
    for (length, damage) in [(6, 2), (10, 2), (10, 4), (10, 6), (18, 8)] {
        let mut dungeon = grid::filled(2, length, 0);
        for c in 1..length - 1 {
            dungeon[0][c] = if c % 2 == 0 { c as i32 } else { -(c as i32) };
        }
        dungeon[1][length - 1] = -damage;
        dungeons.push(grid::from_fn(length, 2, |r, c| dungeon[c][r]));
        dungeons.push(dungeon);
    }
    dungeons
}

fn trace(dungeon: &[Vec<i32>]) -> Trace {
    let need = full_table::Solution::need_on_entry(dungeon);
    let cheaper_exit = |&(r, c): &Cell| {
        let exits = [(r, c + 1), (r + 1, c)].into_iter();
        exits.filter(|&(r, c)| r < need.len() && c < need[0].len()).min_by_key(|&(r, c)| need[r][c])
    };
    let path: Vec<Cell> = std::iter::successors(Some((0, 0)), cheaper_exit).collect();
    let start = need[0][0];
    let health = path.iter().scan(start, |health, &(r, c)| {
        *health += dungeon[r][c];
        Some(*health)
    });
    Trace {
        summary: format!(
            "Start with {start} and go {}: health {}.",
            Trace::moves(&path),
            abridge(health)
        ),
        panels: vec![
            Panel::new("dungeon", dungeon, &path),
            Panel::new("health needed on entry", &need, &path),
        ],
    }
}
