//! # 2. Add Two Numbers
//!
//! The lists start at the lowest digit, which is the order in which a carry travels.

#[path = "../../tests/cases/lc0002_add_two_numbers.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn add_two_numbers(l1: List, l2: List) -> List,
    limits: [list(1..=100, int(0..=9)).few(&[0, 1, 9]), list(1..=100, int(0..=9)).few(&[0, 1, 9])],
    requires: inputs::no_leading_zero,
    adjust: inputs::raise_leading_zeros,
    small_inputs: inputs::long_carries,
    time: "O(m + n)",
    oracle: count_up_one_at_a_time,
    trace: trace::draw;

    mistakes {
        last_carry_dropped: carry_makes_a_new_digit => "[0]";
        stops_with_the_shorter: longer_list_goes_on => "[0]";
        carry_ignores_the_carry: carry_causes_another_carry => "[0,0]";
    }
}

/// Adds each digit of `l2` as that many single steps of a counter.
fn count_up_one_at_a_time(mut counter: Vec<i32>, l2: Vec<i32>) -> Vec<i32> {
    counter.resize(counter.len().max(l2.len()) + 1, 0);
    for (place, digit) in l2.into_iter().enumerate() {
        for _ in 0..digit {
            let nines = counter[place..].iter().take_while(|&&digit| digit == 9).count();
            counter[place..place + nines].fill(0);
            counter[place + nines] += 1;
        }
    }
    counter.pop_if(|digit| *digit == 0);
    counter
}
