//! # 48. Rotate Image
//!
//! A quarter turn is two reflections, and a reflection only swaps pairs, so it needs no second
//! matrix.

#[path = "../../tests/cases/lc0048_rotate_image.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn rotate(matrix: &mut Vec<Vec<i32>>),
    limits: [matrix(1..=20, int(-1000..=1000)).square()],
    small_inputs: inputs::numbered_squares,
    time: "O(n²)",
    memory: "O(1)",
    oracle: slide_each_ring,
    trace: trace::draw;

    mistakes {
        overwrites_as_it_goes: bottom_right_goes_to_bottom_left => "[[0,0],[0,0]]";
        swaps_each_pair_twice: bottom_left_goes_to_top_left => "[[0,0],[0,1]]";
        turns_the_other_way: bottom_right_goes_to_bottom_left => "[[0,1],[0,0]]";
        middle_lines_left_out: middle_of_the_bottom_goes_left => "[[0,0,0],[0,0,0],[0,1,0]]";
        rebinds_the_name: bottom_right_goes_to_bottom_left => "[[0,0],[0,1]]";
    }
}

/// Slides each ring clockwise by a quarter of its length.
fn slide_each_ring(matrix: Grid) -> Grid {
    let mut turned = matrix.clone();
    for low in 0..matrix.len() / 2 {
        let high = matrix.len() - 1 - low;
        let mut ring: Vec<Cell> = (low..high).map(|c| (low, c)).collect();
        ring.extend((low..high).map(|r| (r, high)));
        ring.extend((low + 1..=high).rev().map(|c| (high, c)));
        ring.extend((low + 1..=high).rev().map(|r| (r, low)));
        for (place, &(r, c)) in ring.iter().enumerate() {
            let (to_r, to_c) = ring[(place + high - low) % ring.len()];
            turned[to_r][to_c] = matrix[r][c];
        }
    }
    turned
}
