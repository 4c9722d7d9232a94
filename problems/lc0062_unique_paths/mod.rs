//! # 62. Unique Paths
//!
//! Every path enters a cell from above or from the left, never both, so the two counts add.

#[path = "../../tests/cases/lc0062_unique_paths.rs"]
mod cases;
mod full_table;
mod inputs;
pub mod mistakes;
mod solution;
mod spellings;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn unique_paths(m: i32, n: i32) -> i32,
    limits: [amount(1..=100).small(8), amount(1..=100).small(8)],
    requires: inputs::answer_fits,
    second_version: full_table::Solution::unique_paths,
    time: "O(m·n)",
    oracle: |m: i32, n: i32| grid::every_path(m as usize, n as usize).len() as i32,
    large_inputs: inputs::legal_pairs,
    trace: trace::draw;

    mistakes {
        edges_left_at_zero: single_row_has_one_path => 0, spellings::EDGES;
        cells_for_moves: standing_still_is_one_path => 2, spellings::CELLS;
        divides_too_early: middle_factor_is_a_fraction => 2, spellings::EARLY_DIVISION;
        product_overflows: numerator_outgrows_64_bits => -54_279, spellings::OVERFLOW;
    }
}
