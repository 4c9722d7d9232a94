//! # 62. Unique Paths
//!
//! Every path enters a cell from above or from the left, never both, so the two counts add.

#[path = "../../tests/cases/lc0062_unique_paths.rs"]
mod cases;
mod full_table;
pub mod mistakes;
mod solution;
mod spellings;

use crate::kata::prelude::*;

problem! {
    fn unique_paths(m: i32, n: i32) -> i32,
    limits: [amount(1..=100).small(8), amount(1..=100).small(8)],
    requires: answer_fits,
    second_version: full_table::Solution::unique_paths,
    oracle: |m: i32, n: i32| grid::every_path(m as usize, n as usize).len() as i32,
    large_inputs: |_| legal_pairs(),
    trace: trace;

    mistakes {
        edges_left_at_zero: single_row_has_one_path => 0, spellings::EDGES;
        cells_for_moves: standing_still_is_one_path => 2, spellings::CELLS;
        divides_too_early: middle_factor_is_a_fraction => 2, spellings::EARLY_DIVISION;
        product_overflows: numerator_outgrows_64_bits => -54_279, spellings::OVERFLOW;
    }
}

fn answer_fits(m: i32, n: i32) -> Result<(), String> {
    let paths: f64 = (1..m).map(|k| f64::from(n - 1 + k) / f64::from(k)).product();
    if paths > 2e9 {
        return Err(format!(
            "a {m}×{n} grid has {paths:.1e} paths, but the answer must be at most 2e9"
        ));
    }
    Ok(())
}

fn legal_pairs() -> Vec<(i32, i32)> {
    let mut pairs = grid::from_fn(100, 100, |m, n| (m as i32 + 1, n as i32 + 1)).concat();
    pairs.retain(|&(m, n)| answer_fits(m, n).is_ok());
    pairs
}

fn trace(m: i32, n: i32) -> Trace {
    let (rows, cols) = (m as usize, n as usize);
    let ways = full_table::Solution::ways(rows, cols);
    let goal = [(rows - 1, cols - 1)];
    Trace {
        summary: format!(
            "The goal is reached by {}.",
            count(ways[rows - 1][cols - 1] as usize, "path")
        ),
        panels: vec![
            Panel::new("grid", &grid::filled(rows, cols, '.'), &goal),
            Panel::new("ways to get here", &ways, &goal),
        ],
    }
}
