//! Wrong versions of LC 42. The note gives the reason for each.

use crate::kata::prelude::*;

/// Takes the bars on either side for the walls.
pub fn adjacent_bars_as_walls(height: Vec<i32>) -> i32 {
    // Wrong: the walls are the highest bars on each side, however far.
    height.windows(3).map(|bars| (bars[0].min(bars[2]) - bars[1]).max(0)).sum()
}

/// Fills each bar up to the highest one before it.
pub fn trusts_the_left_wall(height: Vec<i32>) -> i32 {
    let mut left_max = 0;
    let mut water = 0;
    for bar in height {
        left_max = left_max.max(bar);
        water += left_max - bar; // Wrong: no bar on the right may be as high.
    }
    water
}

/// Takes the maxima strictly before and after each inner bar.
pub fn maxima_exclude_the_bar(height: Vec<i32>) -> i32 {
    let mut right_max = height.clone();
    for at in (1..height.len()).rev() {
        right_max[at - 1] = right_max[at - 1].max(right_max[at]);
    }
    let mut left_max = height[0];
    let mut water = 0;
    for at in 1..height.len() - 1 {
        water += left_max.min(right_max[at + 1]) - height[at]; // Wrong: this can be negative.
        left_max = left_max.max(height[at]);
    }
    water
}

/// Looks for both walls from scratch at every bar.
pub fn rescans_for_each_bar(height: Vec<i32>) -> i32 {
    let mut water = 0;
    for at in 0..height.len() {
        // Wrong: each maximum differs from the one before by one bar at most.
        water += highest(&height[..=at]).min(highest(&height[at..])) - height[at];
    }
    water
}

fn highest(bars: &[i32]) -> i32 {
    bars.iter().inspect(|_| step()).fold(0, |most, &bar| most.max(bar))
}
