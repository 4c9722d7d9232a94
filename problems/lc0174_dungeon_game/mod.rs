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

const LIMITS: GridLimits = GridLimits { name: "dungeon", max_side: 200, values: -1000..=1000 };

problem! {
    fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32,
    python: "calculateMinimumHP",
    requires: |dungeon: Grid| LIMITS.check(&dungeon),
    second_version: full_table::Solution::calculate_minimum_hp,
    oracle: walk_every_path,
    small_inputs: |rng| LIMITS.small(rng, &[-1, 0, 2]),
    large_inputs: |rng| LIMITS.large(rng),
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
