//! # 567. Permutation in String
//!
//! A permutation has the length and the letter counts of `s1`, so one fixed window tests them all.

#[path = "../../tests/cases/lc0567_permutation_in_string.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn check_inclusion(s1: String, s2: String) -> bool,
    limits: [text(1..=10_000, LOWER).small(5), text(1..=10_000, LOWER).small(10)],
    adjust: inputs::draw_s1_from_s2,
    small_inputs: inputs::near_misses,
    large_inputs: inputs::large,
    time: "O(m + n)",
    oracle: sort_each_substring,
    trace: trace::draw;

    mistakes {
        first_window_overruns: longer_pattern_never_fits => PANICS;
        never_drops_a_letter: letters_must_be_adjacent => true;
        restarts_on_a_spare_letter: match_may_start_inside_a_failed_one => false;
        compares_sets: repeats_of_a_letter_count => true;
    }
}

fn sort_each_substring(s1: String, s2: String) -> bool {
    !anagrams::starts_by_sorting(&s2, &s1).is_empty()
}
