//! # 875. Koko Eating Bananas
//!
//! A faster speed never takes longer, so the speeds that work are a suffix: search for its start.

#[path = "../../tests/cases/lc0875_koko_eating_bananas.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32,
    limits: [list(1..=10_000, int(1..=BILLION)), int(1..=BILLION)],
    requires: |piles: Vec<i32>, h: i32| within("h", h, piles.len() as i32..=BILLION),
    adjust: inputs::set_a_tight_deadline,
    small_inputs: inputs::slow_speeds_on_huge_piles,
    time: "O(n log m)",
    oracle: save_an_hour_at_a_time,
    trace: trace::draw;

    mistakes {
        average_speed: spare_time_does_not_carry_over => 2;
        hours_rounded_down: part_of_an_hour_is_an_hour => 2;
        stops_at_an_exact_fit: slower_speed_may_take_the_same_hours => 6;
        starts_at_the_smallest_pile: one_pile_may_take_two_hours => 2;
        speed_zero_is_tried: one_banana => PANICS;
        hours_overflow: hours_at_speed_one_overflow_32_bits => 1;
        tries_every_speed: largest_pile_in_one_hour => TOO_SLOW;
    }
}

fn hours_at(piles: &[i32], speed: i64) -> i64 {
    piles.iter().map(|&pile| (i64::from(pile) + speed - 1) / speed).sum()
}

/// Starts at the average, which is late by less than an hour a pile, and keeps moving to the next
/// speed at which some pile takes an hour less.
fn save_an_hour_at_a_time(piles: Vec<i32>, h: i32) -> i32 {
    let h = i64::from(h);
    let mut speed = (hours_at(&piles, 1) + h - 1) / h;
    while hours_at(&piles, speed) > h {
        let to_save_an_hour = |&pile: &i32| {
            let hours = hours_at(&[pile], speed) - 1;
            (hours > 0).then(|| (i64::from(pile) + hours - 1) / hours)
        };
        speed = piles.iter().filter_map(to_save_an_hour).fold(i64::MAX, i64::min);
    }
    speed as i32
}
