//! Grids with dead ends, whose answers fit in 32 bits.

use super::full_table;
use crate::kata::prelude::*;

pub fn answer_fits(obstacles: Grid) -> Result<(), String> {
    if full_table::Solution::unique_paths_with_obstacles(obstacles) > 2_000_000_000 {
        return Err("obstacleGrid has too many paths: the answer must be at most 2e9".into());
    }
    Ok(())
}

/// One path, along the top and down the right, beside an open area that leads nowhere.
pub fn dead_end(side: usize) -> Grid {
    grid::from_fn(side, side, |r, c| i32::from(r > 0 && c == side - 2))
}

pub fn large(rng: &mut Rng) -> Vec<Grid> {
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

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    grid::small_inputs(rng, 0..=1, &[0, 1])
}
