//! # 70. Climbing Stairs
//!
//! The last move came from one step below or from two, so the two counts add up.

#[path = "../../tests/cases/lc0070_climbing_stairs.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn climb_stairs(n: i32) -> i32,
    limits: [amount(1..=45)],
    small_inputs: inputs::short_staircases,
    large_inputs: inputs::tall_staircases,
    time: "O(n)",
    oracle: place_the_double_moves,
    trace: trace::draw;

    mistakes {
        recurses_without_a_memo: tallest_staircase_still_fits => TOO_SLOW;
        ground_has_no_way: leetcode_example_1 => "1";
        seeds_step_two: one_step_has_one_way => PANICS;
    }
}

/// With k double moves there are n - k moves in all, and any k of them may be the doubles.
fn place_the_double_moves(n: i32) -> i32 {
    let n = i64::from(n);
    let choose = |k: i64| (0..k).fold(1, |ways, i| ways * (n - k - i) / (i + 1));
    (0..=n / 2).map(choose).sum::<i64>() as i32
}
