//! # 417. Pacific Atlantic Water Flow
//!
//! There are many sources and only two destinations, so the search starts at the oceans and climbs.

#[path = "../../tests/cases/lc0417_pacific_atlantic_water_flow.rs"]
mod cases;
mod mistakes;
mod oracle;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>>,
    limits: [matrix(1..=200, int(0..=100_000)).small(5)],
    answer: ANY_ORDER,
    large_inputs: river_and_basin,
    oracle: oracle::follow_the_water_down,
    trace: trace::draw;

    mistakes {
        two_direction_dp: water_may_first_flow_away => "[[0,0],[0,1],[1,0],[2,0],[2,1]]";
        strictly_higher: water_crosses_level_ground => "[[0,1],[1,0]]";
        searches_downhill: low_corner_cannot_climb_out => "[[0,0],[0,1],[1,0],[1,1]]";
        search_from_every_cell: basin_is_searched_once => TOO_SLOW;
    }
}

/// Level ground inside a higher rim.
fn basin(side: usize) -> Grid {
    grid::from_fn(side, side, |r, c| i32::from(r % (side - 1) == 0 || c % (side - 1) == 0))
}

fn rim(side: i32) -> Grid {
    let cells = (0..side * side).map(|at| vec![at / side, at % side]);
    cells.filter(|cell| cell.contains(&0) || cell.contains(&(side - 1))).collect()
}

/// A river that winds between high banks to its one outlet, and the brute force's worst case.
fn river_and_basin(_: &mut Rng) -> Vec<Grid> {
    let mut river = grid::filled(61, 61, 100_000);
    for (r, c) in grid::cells(59, 59).into_iter().filter(|&cell| graphs::is_on_snake(59, cell)) {
        river[r + 1][c + 1] = r as i32;
    }
    river[0][1] = 0;
    (river[59][60], river[59][59]) = (58, 58);
    vec![river, basin(200)]
}
