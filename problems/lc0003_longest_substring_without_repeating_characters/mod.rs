//! # 3. Longest Substring Without Repeating Characters
//!
//! A start that has met a repeat is finished for good, so the left end only moves forward.

#[path = "../../tests/cases/lc0003_longest_substring_without_repeating_characters.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn length_of_longest_substring(s: String) -> i32,
    limits: [text(0..=50_000, PRINTABLE).few_letters("abc")],
    small_inputs: inputs::shuffled_alphabets,
    time: "O(n)",
    oracle: test_every_substring,
    trace: trace::draw;

    mistakes {
        left_moves_back: copy_before_the_window_is_harmless => 3;
        restarts_at_the_repeat: window_keeps_what_follows_the_old_copy => 2;
        measures_only_at_a_repeat: lone_space_is_a_character => 0;
        every_substring: full_size_cycles_through_every_character => TOO_SLOW;
    }
}

fn test_every_substring(s: String) -> i32 {
    let all_differ = |part: &[u8]| (1..part.len()).all(|i| !part[..i].contains(&part[i]));
    (1..=s.len()).rfind(|&length| s.as_bytes().windows(length).any(all_differ)).unwrap_or(0) as i32
}
