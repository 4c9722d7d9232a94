//! # 200. Number of Islands
//!
//! Sinking a whole island as soon as the scan touches it means that the scan meets each island
//! once.

#[path = "../../tests/cases/lc0200_number_of_islands.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn num_islands(grid: Vec<Vec<char>>) -> i32,
    limits: [matrix(1..=300, letter("01")).small(6)],
    large_inputs: inputs::winding_and_scattered,
    time: "O(m·n)",
    oracle: relabel_touching_land,
    trace: trace::draw;

    mistakes {
        counts_top_left_corners: island_may_have_two_top_left_corners => "2";
        only_right_and_down: island_may_have_two_top_left_corners => "2";
        diagonals_join: corners_do_not_join => "1";
        negative_index_wraps: opposite_edges_do_not_join => "1";
        marked_when_dequeued: open_land_is_queued_once => TOO_SLOW;
    }
}

/// Gives each piece of land its own name, and renames one side wherever two names touch.
fn relabel_touching_land(map: Vec<Vec<char>>) -> i32 {
    let mut land = grid::cells(map.len(), map[0].len());
    land.retain(|&(r, c)| map[r][c] == '1');
    let mut names: Vec<usize> = (0..land.len()).collect();
    for (a, b) in grid::cells(land.len(), land.len()) {
        if land[a].0.abs_diff(land[b].0) + land[a].1.abs_diff(land[b].1) == 1 {
            let old = names[a];
            let new = names[b];
            names.iter_mut().filter(|name| **name == old).for_each(|name| *name = new);
        }
    }
    (0..land.len()).filter(|name| names.contains(name)).count() as i32
}
