//! # 343. Integer Break
//!
//! After the first part is chosen, the rest is either kept whole or broken in its own best way.

#[path = "../../tests/cases/lc0343_integer_break.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn integer_break(n: i32) -> i32,
    limits: [amount(2..=58)],
    small_inputs: |_: &mut Rng| (2..=30).collect::<Vec<i32>>(),
    large_inputs: |_: &mut Rng| (31..=58).collect::<Vec<i32>>(),
    time: "O(n²)",
    oracle: try_every_number_of_parts,
    trace: trace::draw;

    mistakes {
        rest_is_always_broken: rest_may_stay_whole => "3";
        number_left_whole: two_must_be_broken => "2";
        threes_leave_a_one: rest_may_stay_whole => "3";
        recurses_without_a_memo: twenty_one_has_a_million_breaks => TOO_SLOW;
    }
}

/// Moving 1 from a larger part to a smaller one never lowers the product, so the parts are even.
fn try_every_number_of_parts(n: i32) -> i32 {
    let mut best = 0;
    for parts in 2..=n {
        best = best.max((0..parts).map(|part| (n + part) / parts).product());
    }
    best
}
