//! Wrong versions of LC 1899. The note gives the reason for each.

use crate::kata::prelude::*;

/// Looks for each value of the target in its column.
pub fn matches_without_filtering(triplets: Grid, target: Vec<i32>) -> bool {
    // Wrong: a triplet brings its other two values with it.
    (0..3).all(|i| triplets.iter().any(|triplet| triplet[i] == target[i]))
}

/// Takes the maximum of each column.
pub fn merges_everything(triplets: Grid, target: Vec<i32>) -> bool {
    let mut merged = vec![0; 3];
    for triplet in triplets {
        // Wrong: a triplet that exceeds the target should be left out.
        merged = (0..3).map(|i| merged[i].max(triplet[i])).collect();
    }
    merged == target
}

/// Collects the values of the safe triplets in one set.
pub fn ignores_positions(triplets: Grid, target: Vec<i32>) -> bool {
    let mut seen = Vec::new();
    for triplet in triplets {
        if (0..3).all(|i| triplet[i] <= target[i]) {
            seen.extend(triplet); // Wrong: a value never moves to another position.
        }
    }
    target.iter().all(|value| seen.contains(value))
}
