//! # 39. Combination Sum
//!
//! A combination has one sorted form, so choosing values that never fall builds it once.

#[path = "../../tests/cases/lc0039_combination_sum.rs"]
mod cases;
mod inputs;
mod mistakes;
mod oracle;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>>,
    limits: [list(1..=30, int(2..=40)).distinct(), int(1..=40)],
    requires: inputs::few_combinations,
    adjust: inputs::drop_the_smallest,
    small_inputs: inputs::small,
    large_inputs: inputs::colliding_combinations,
    answer: ANY_ORDER_AT_BOTH_LEVELS,
    time: "O(n^(target/min))",
    oracle: oracle::grow_every_total,
    trace: trace::draw;

    mistakes {
        every_order: order_does_not_make_a_new_combination => "[[2,3],[3,2]]";
        no_reuse: value_may_repeat => "[]";
        break_without_sort: large_value_may_come_first => "[]";
    }
}
