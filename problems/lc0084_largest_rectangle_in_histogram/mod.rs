//! # 84. Largest Rectangle in Histogram
//!
//! When an increasing stack pops a bar, the nearest shorter bar on each side of it is known.

#[path = "../../tests/cases/lc0084_largest_rectangle_in_histogram.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn largest_rectangle_area(heights: Vec<i32>) -> i32,
    limits: [list(1..=100_000, int(0..=10_000).few(&[0, 1, 2, 3])).small(12)],
    large_inputs: inputs::mountain,
    time: "O(n)",
    oracle: try_every_span,
    trace: trace::draw;

    mistakes {
        stack_never_emptied: one_bar_is_a_rectangle => "0";
        width_from_the_popped_bar: rectangle_extends_left_over_taller_bars => "3";
        expands_from_every_bar: full_size_level_gives_the_largest_area => TOO_SLOW;
    }
}

fn try_every_span(heights: Vec<i32>) -> i32 {
    let mut best = 0;
    for width in 1..=heights.len() {
        for span in heights.windows(width) {
            best = best.max(span.iter().min().unwrap() * width as i32);
        }
    }
    best
}
