//! # 438. Find All Anagrams in a String
//!
//! Adjacent windows differ by two letters, so their counts are updated and not rebuilt.

#[path = "../../tests/cases/lc0438_find_all_anagrams_in_a_string.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn find_anagrams(s: String, p: String) -> Vec<i32>,
    limits: [text(1..=30_000, LOWER).small(12), text(1..=30_000, LOWER).small(4)],
    adjust: inputs::draw_p_from_s,
    small_inputs: |_: &mut Rng| anagrams::short_collisions(),
    large_inputs: |rng: &mut Rng| anagrams::large(rng, 30_000),
    answer: ANY_ORDER,
    time: "O(m + n)",
    oracle: sort_each_substring,
    trace: trace::draw;

    mistakes {
        misses_the_last_window: whole_string_may_match => "[]";
        keeps_zero_counts: letter_that_left_is_forgotten => "[]";
        skips_past_a_match: matches_may_overlap => "[0]";
        recounts_each_window: full_size_matches_at_every_start => TOO_SLOW;
    }
}

fn sort_each_substring(s: String, p: String) -> Vec<i32> {
    anagrams::starts_by_sorting(&s, &p).into_iter().map(|start| start as i32).collect()
}
