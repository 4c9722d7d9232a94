//! # 63. Unique Paths II
//!
//! An obstacle is a cell with zero ways in. The sum of LC 62 does the rest, on the edges too.

#[path = "../../tests/cases/lc0063_unique_paths_ii.rs"]
mod cases;
mod full_table;
pub mod mistakes;
mod solution;
mod spellings;

use crate::kata::prelude::*;

problem! {
    fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32,
    limits: [matrix(1..=100, int(0..=1))],
    requires: answer_fits,
    second_version: full_table::Solution::unique_paths_with_obstacles,
    oracle: count_clear_paths,
    small_inputs: |rng| grid::small_inputs(rng, 0..=1, &[0, 1]),
    large_inputs: large_inputs,
    trace: |obstacles: Grid| trace(&obstacles);

    mistakes {
        edge_jumps_obstacle: obstacle_cuts_off_the_rest_of_the_row => 1, spellings::EDGE;
        end_assumed_free: blocked_start_has_no_path => 1, spellings::ENDS;
        stale_count: obstacle_erases_the_ways_from_above => 1, spellings::STALE;
    }
}

fn answer_fits(obstacles: Grid) -> Result<(), String> {
    if full_table::Solution::unique_paths_with_obstacles(obstacles) > 2_000_000_000 {
        return Err("obstacleGrid has too many paths: the answer must be at most 2e9".into());
    }
    Ok(())
}

fn count_clear_paths(obstacles: Grid) -> i32 {
    let paths = grid::every_path(obstacles.len(), obstacles[0].len());
    paths.iter().filter(|path| path.iter().all(|&(r, c)| obstacles[r][c] == 0)).count() as i32
}

/// One path, along the top and down the right, beside an open area that leads nowhere.
fn dead_end(side: usize) -> Grid {
    grid::from_fn(side, side, |r, c| i32::from(r > 0 && c == side - 2))
}

fn large_inputs(rng: &mut Rng) -> Vec<Grid> {
    let walled_goal = grid::from_fn(100, 100, |r, c| i32::from(r + c == 197));
    let room_then_corridor = grid::from_fn(100, 100, |r, c| {
        i32::from(!(r < 17 && c < 18 || r == 16 || c == 99 && r > 16))
    });
    let mut grids = vec![walled_goal, dead_end(100), room_then_corridor];
    grids.extend(grids.clone().into_iter().map(grid::half_turn));
    grids.extend([grid::filled(100, 7, 0), grid::filled(7, 100, 0)]);
    for side in [15, 18, 21, 24, 27, 30, 40] {
        // The diagonal band is left clear, so that the answer is rarely zero.
        grids.push(grid::from_fn(side, side, |r, c| {
            i32::from(c != r && c != r + 1 && rng.chance(side))
        }));
    }
    grids.extend(grid::large_inputs(rng, 100, 0..=1));
    grids.retain(|obstacles| answer_fits(obstacles.clone()).is_ok());
    grids
}

fn trace(obstacles: &Grid) -> Trace {
    let ways = full_table::Solution::ways(obstacles);
    let (r, c) = (ways.len() - 1, ways[0].len() - 1);
    Trace {
        summary: format!("The goal is reached by {}.", count(ways[r][c] as usize, "path")),
        panels: vec![
            Panel::new("obstacles", obstacles, &[(r, c)]),
            Panel::new("ways to get here", &ways, &[(r, c)]),
        ],
    }
}
