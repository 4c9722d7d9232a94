//! # 76. Minimum Window Substring
//!
//! Grow until the window covers `t`, then shrink until it does not. One counter says which.

#[path = "../../tests/cases/lc0076_minimum_window_substring.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn min_window(s: String, t: String) -> String,
    limits: [
        text(1..=100_000, LETTERS).few_letters("abA").small(12),
        text(1..=100_000, LETTERS).few_letters("abA").small(4),
    ],
    requires: inputs::one_shortest_window,
    adjust: inputs::draw_t_from_s,
    small_inputs: inputs::short_collisions,
    large_inputs: inputs::large,
    time: "O(m + n)",
    oracle: try_each_length,
    trace: trace::draw;

    mistakes {
        ignores_repeats: leetcode_example_3 => r#""a""#;
        counts_spare_copies: spare_copy_does_not_replace_another_letter => r#""aa""#;
        shrinks_once: useless_start_is_trimmed => r#""ab""#;
        whole_string_as_no_answer: leetcode_example_2 => r#""""#;
        every_start: full_size_has_its_last_letters_at_the_end => TOO_SLOW;
    }
}

fn try_each_length(s: String, t: String) -> String {
    let covers = |part: &&str| t.chars().all(|c| part.matches(c).count() >= t.matches(c).count());
    let s = s.as_str();
    let mut parts =
        (1..=s.len()).flat_map(|length| (length..=s.len()).map(move |end| &s[end - length..end]));
    parts.find(covers).unwrap_or("").to_string()
}
