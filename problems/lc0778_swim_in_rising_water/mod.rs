//! # 778. Swim in Rising Water
//!
//! A path costs its highest cell, which never falls as the path grows, so Dijkstra applies.

#[path = "../../tests/cases/lc0778_swim_in_rising_water.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn swim_in_water(grid: Vec<Vec<i32>>) -> i32,
    limits: [matrix(1..=50, int(0..=2499)).square()],
    requires: inputs::each_height_once,
    adjust: inputs::ranked,
    small_inputs: inputs::small_mazes,
    large_inputs: inputs::large_mazes,
    time: "O(n² log n)",
    oracle: flood_until_the_corners_join,
    trace: trace::draw;

    mistakes {
        start_height_ignored: start_may_be_the_highest => "2";
        time_is_the_last_height: highest_cell_may_be_midway => "1";
        only_right_and_down: path_may_turn_back_up => "12";
    }
}

/// Floods the cells from the lowest up, and gives each the name of all the water that it touches.
fn flood_until_the_corners_join(heights: Grid) -> i32 {
    let n = heights.len();
    let mut cells = grid::cells(n, n);
    cells.sort_by_key(|&(r, c)| heights[r][c]);
    let mut names = heights.clone();
    for (time, cell) in (0..).zip(cells) {
        for (r, c) in graphs::beside(&heights, cell) {
            let old = names[r][c];
            if old < time {
                names
                    .iter_mut()
                    .flatten()
                    .filter(|name| **name == old)
                    .for_each(|name| *name = time);
            }
        }
        if names[0][0] == names[n - 1][n - 1] {
            break;
        }
    }
    names[0][0]
}
