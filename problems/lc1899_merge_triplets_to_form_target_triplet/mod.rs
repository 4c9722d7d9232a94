//! # 1899. Merge Triplets to Form Target Triplet
//!
//! A merge never lowers a value, so merge every triplet that exceeds the target nowhere.

#[path = "../../tests/cases/lc1899_merge_triplets_to_form_target_triplet.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool,
    limits: [list(1..=100_000, list(3..=3, int(1..=1000))), list(3..=3, int(1..=1000))],
    small_inputs: inputs::around_the_target,
    large_inputs: inputs::three_useful_among_many,
    time: "O(n)",
    oracle: try_every_choice,
    trace: trace::draw;

    mistakes {
        matches_without_filtering: matching_triplets_may_all_be_too_large => "true";
        merges_everything: oversized_triplet_is_left_out => "false";
        ignores_positions: value_must_be_in_its_own_position => "true";
    }
}

fn try_every_choice(triplets: Grid, target: Vec<i32>) -> bool {
    sequence::every_choice(triplets.len()).any(|choice| {
        (0..3).all(|place| choice.iter().map(|&i| triplets[i][place]).max() == Some(target[place]))
    })
}
