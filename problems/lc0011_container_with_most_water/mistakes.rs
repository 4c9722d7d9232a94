//! Wrong versions of LC 11. The note gives the reason for each.

use crate::kata::prelude::*;

/// Keeps the shorter wall.
pub fn moves_the_taller(height: Vec<i32>) -> i32 {
    // Wrong: the wall that stays still caps the level.
    close_in(&height, 0, |left, right| height[left] > height[right])
}

/// Moves whichever pointer would land on the taller wall.
pub fn looks_one_step_ahead(height: Vec<i32>) -> i32 {
    // Wrong: says nothing of the wall that is given up.
    close_in(&height, 0, |left, right| height[left + 1] > height[right - 1])
}

/// Measures the width as a window's length.
pub fn width_counts_walls(height: Vec<i32>) -> i32 {
    close_in(&height, 1, |left, right| height[left] < height[right]) // Wrong: 1 too wide.
}

/// Measures all the containers.
pub fn every_pair(height: Vec<i32>) -> i32 {
    let mut best = 0;
    for left in 0..height.len() {
        for right in left + 1..height.len() {
            step(); // Wrong: most of these pairs are already beaten.
            best = best.max(height[left].min(height[right]) * (right - left) as i32);
        }
    }
    best
}

fn close_in(height: &[i32], extra_width: usize, moves_left: impl Fn(usize, usize) -> bool) -> i32 {
    let (mut left, mut right) = (0, height.len() - 1);
    let mut best = 0;
    while left < right {
        best = best.max(height[left].min(height[right]) * (right - left + extra_width) as i32);
        if moves_left(left, right) {
            left += 1;
        } else {
            right -= 1;
        }
    }
    best
}
