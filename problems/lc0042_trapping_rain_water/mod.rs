//! # 42. Trapping Rain Water
//!
//! The lower of the two running maxima is already the water level on its side.

#[path = "../../tests/cases/lc0042_trapping_rain_water.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn trap(height: Vec<i32>) -> i32,
    limits: [list(1..=20_000, int(0..=100_000)).small(10)],
    large_inputs: inputs::valley_and_peak,
    time: "O(n)",
    oracle: measure_each_layer,
    trace: trace::draw;

    mistakes {
        adjacent_bars_as_walls: wide_pool_is_held_by_far_walls => 0;
        trusts_the_left_wall: water_runs_off_an_open_end => 1;
        maxima_exclude_the_bar: peak_holds_nothing => -1;
        rescans_for_each_bar: full_size_gives_the_largest_answer => TOO_SLOW;
    }
}

/// Cuts the map into horizontal layers. A layer is wet between the outermost bars that reach it.
fn measure_each_layer(height: Vec<i32>) -> i32 {
    let levels: std::collections::BTreeSet<i32> = height.iter().copied().collect();
    let mut below = 0;
    let mut water = 0;
    for level in levels {
        let walls: Vec<usize> = (0..height.len()).filter(|&at| height[at] >= level).collect();
        let gaps: usize = walls.windows(2).map(|pair| pair[1] - pair[0] - 1).sum();
        water += gaps as i32 * (level - below);
        below = level;
    }
    water
}
