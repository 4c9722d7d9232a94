//! # 63. Unique Paths II
//!
//! An obstacle is a cell with zero ways in. The sum of LC 62 does the rest, on the edges too.

#[path = "../../tests/cases/lc0063_unique_paths_ii.rs"]
mod cases;
mod full_table;
mod inputs;
pub mod mistakes;
mod solution;
mod spellings;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32,
    limits: [matrix(1..=100, int(0..=1))],
    requires: inputs::answer_fits,
    second_version: full_table::Solution::unique_paths_with_obstacles,
    time: "O(m·n)",
    oracle: count_clear_paths,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    trace: trace::draw;

    mistakes {
        edge_jumps_obstacle: obstacle_cuts_off_the_rest_of_the_row => 1, spellings::EDGE;
        end_assumed_free: blocked_start_has_no_path => 1, spellings::ENDS;
        stale_count: obstacle_erases_the_ways_from_above => 1, spellings::STALE;
    }
}

fn count_clear_paths(obstacles: Grid) -> i32 {
    let paths = grid::every_path(obstacles.len(), obstacles[0].len());
    paths.iter().filter(|path| path.iter().all(|&(r, c)| obstacles[r][c] == 0)).count() as i32
}
