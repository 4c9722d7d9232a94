//! # 174. Dungeon Game
//!
//! The health a room demands is settled by the rooms still ahead, so the table starts at the goal.

#[path = "../../tests/cases/lc0174_dungeon_game.rs"]
mod cases;
mod full_table;
mod inputs;
pub mod mistakes;
mod solution;
mod spellings;
mod trace;

use crate::kata::prelude::*;

const ROOMS: grid::Values = -1000..=1000;

problem! {
    fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32,
    python: "calculateMinimumHP",
    limits: [matrix(1..=200, int(ROOMS)).few(&[-1, 0, 2])],
    second_version: full_table::Solution::calculate_minimum_hp,
    time: "O(m·n)",
    oracle: walk_every_path,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    trace: trace::draw;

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
        let mut total = 0;
        let mut lowest = 0;
        for (r, c) in path {
            total += dungeon[r][c];
            lowest = lowest.min(total);
        }
        1 - lowest
    };
    grid::every_path(dungeon.len(), dungeon[0].len()).into_iter().map(need).fold(i32::MAX, i32::min)
}
