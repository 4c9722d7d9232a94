//! # 763. Partition Labels
//!
//! A part must reach the last occurrence of each of its letters, and may end as soon as it does.

#[path = "../../tests/cases/lc0763_partition_labels.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn partition_labels(s: String) -> Vec<i32>,
    limits: [text(1..=500, LOWER)],
    small_inputs: inputs::short_drifts,
    large_inputs: inputs::long_drifts,
    time: "O(n)",
    oracle: try_every_cut,
    trace: trace::draw;

    mistakes {
        first_letter_decides: inner_letter_extends_the_part => "[3,1]";
        end_overwritten: inner_letter_does_not_shorten_the_part => "[2,1]";
        start_stays_on_the_cut: different_letters_part => "[1,2]";
    }
}

fn try_every_cut(s: String) -> Vec<i32> {
    let mut cuts = Vec::from_iter(0..=s.len());
    cuts.retain(|&cut| s[..cut].chars().all(|letter| !s[cut..].contains(letter)));
    cuts.windows(2).map(|pair| (pair[1] - pair[0]) as i32).collect()
}
