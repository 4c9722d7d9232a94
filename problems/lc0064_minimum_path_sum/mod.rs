//! # 64. Minimum Path Sum
//!
//! What a path costs from here on does not depend on how it came, so only the cheapest arrival
//! matters.

#[path = "../../tests/cases/lc0064_minimum_path_sum.rs"]
mod cases;
mod full_table;
mod inputs;
pub mod mistakes;
mod solution;
mod spellings;
mod trace;

use crate::kata::prelude::*;

const PRICES: grid::Values = 0..=200;

problem! {
    fn min_path_sum(grid: Vec<Vec<i32>>) -> i32,
    limits: [matrix(1..=200, int(PRICES)).few(&[0, 1, 3])],
    second_version: full_table::Solution::min_path_sum,
    time: "O(m·n)",
    oracle: add_up_every_path,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    trace: trace::draw;

    mistakes {
        greedy_step: cheap_step_leads_into_a_costly_corner => 2;
        zero_padding: path_cannot_enter_from_outside => 0;
        edges_not_summed: first_column_adds_up => 0, spellings::RAW_EDGES;
        start_not_counted: lone_cell_is_paid_for => 0;
        sentinel_too_small: edge_can_cost_more_than_ten_thousand => 10_200, spellings::LOW_WALLS;
    }
}

fn add_up_every_path(prices: Grid) -> i32 {
    let paths = grid::every_path(prices.len(), prices[0].len());
    paths.iter().map(|path| path.iter().map(|&(r, c)| prices[r][c]).sum()).fold(i32::MAX, i32::min)
}
