//! # 115. Distinct Subsequences
//!
//! Each letter of s is left out or, if it matches, ends the copy: two separate groups, so they add.

#[path = "../../tests/cases/lc0115_distinct_subsequences.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn num_distinct(s: String, t: String) -> i32,
    limits: [
        text(1..=1000, LETTERS).few_letters("abA").small(10),
        text(1..=1000, LETTERS).few_letters("abA").small(4),
    ],
    requires: inputs::answer_fits,
    adjust: inputs::pick_from_s,
    large_inputs: inputs::huge_counts_on_the_way,
    time: "O(m·n)",
    oracle: try_every_subsequence,
    trace: trace::draw;

    mistakes {
        match_must_be_used: either_letter_may_be_used => "1";
        row_runs_forward: one_letter_cannot_serve_twice => "1";
        empty_target_only_at_the_start: either_letter_may_be_used => "1";
        end_of_s_tested_first: equal_strings_have_one_way => "0";
        recurses_without_a_memo: answer_is_not_taken_modulo_anything => TOO_SLOW;
    }
}

fn try_every_subsequence(s: String, t: String) -> i32 {
    sequence::every_subsequence(&s).filter(|part| *part == t).count() as i32
}
