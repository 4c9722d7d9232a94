//! # 739. Daily Temperatures
//!
//! The days that still wait never get warmer, so those that today answers are all on top.

#[path = "../../tests/cases/lc0739_daily_temperatures.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32>,
    limits: [list(1..=100_000, int(30..=100).few(&[30, 31, 32]))],
    time: "O(n)",
    oracle: look_ahead_from_each_day,
    trace: trace::draw;

    mistakes {
        scans_ahead: full_size_waits_for_the_last_day => TOO_SLOW;
        equal_is_warmer: equal_day_is_not_warmer => "[1,0]";
        pops_once: one_day_answers_several => "[0,1,0]";
        counts_the_pops: answered_days_still_count_as_days => "[2,1,1,0]";
    }
}

fn look_ahead_from_each_day(temperatures: Vec<i32>) -> Vec<i32> {
    let wait = |day: usize| temperatures[day..].iter().position(|&later| later > temperatures[day]);
    (0..temperatures.len()).map(|day| wait(day).unwrap_or(0) as i32).collect()
}
