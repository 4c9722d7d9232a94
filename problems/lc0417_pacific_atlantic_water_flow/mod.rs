//! # 417. Pacific Atlantic Water Flow
//!
//! There are many sources and only two destinations, so the search starts at the oceans and climbs.

#[path = "../../tests/cases/lc0417_pacific_atlantic_water_flow.rs"]
mod cases;
mod inputs;
mod mistakes;
mod oracle;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>>,
    limits: [matrix(1..=200, int(0..=100_000)).small(5)],
    answer: ANY_ORDER,
    large_inputs: inputs::river_and_basin,
    time: "O(m·n)",
    oracle: oracle::follow_the_water_down,
    trace: trace::draw;

    mistakes {
        two_direction_dp: water_may_first_flow_away => "[[0,0],[0,1],[1,0],[2,0],[2,1]]";
        strictly_higher: water_crosses_level_ground => "[[0,1],[1,0]]";
        searches_downhill: low_corner_cannot_climb_out => "[[0,0],[0,1],[1,0],[1,1]]";
        search_from_every_cell: basin_is_searched_once => TOO_SLOW;
    }
}
