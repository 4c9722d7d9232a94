//! # 695. Max Area of Island
//!
//! A flood fill that clears each cell as it counts it measures every island exactly once.

#[path = "../../tests/cases/lc0695_max_area_of_island.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn max_area_of_island(grid: Vec<Vec<i32>>) -> i32,
    limits: [matrix(1..=50, int(0..=1)).small(6)],
    large_inputs: inputs::winding_and_scattered,
    time: "O(m·n)",
    oracle: count_the_reachable_land,
    trace: trace::draw;

    mistakes {
        area_never_reset: separate_islands_do_not_add_up => "2";
        longest_branch_only: branches_all_count => "2";
        pushed_twice_counted_twice: cell_with_two_ways_in_counts_once => "5";
    }
}

/// Finds the distance between every two land cells, and counts those that one cell can reach.
fn count_the_reachable_land(map: Grid) -> i32 {
    let mut land = grid::cells(map.len(), map[0].len());
    land.retain(|&(r, c)| map[r][c] == 1);
    let mut edges = graphs::complete(land.len() as i32, graphs::Kind::Undirected);
    edges.retain(|edge| {
        graphs::beside(&map, land[edge[0] as usize]).contains(&land[edge[1] as usize])
    });
    let distances = graphs::distances(land.len(), &edges, graphs::Kind::Undirected);
    distances.iter().map(|row| row.iter().flatten().count() as i32).max().unwrap_or(0)
}
