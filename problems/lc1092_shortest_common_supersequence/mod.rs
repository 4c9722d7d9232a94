//! # 1092. Shortest Common Supersequence
//!
//! A table of lengths says which letter to write next, so the string is built once, along one path.

#[path = "../../tests/cases/lc1092_shortest_common_supersequence.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn shortest_common_supersequence(str1: String, str2: String) -> String,
    limits: [text(1..=1000, LOWER), text(1..=1000, LOWER)],
    adjust: strings::make_alike,
    large_inputs: inputs::far_out_of_step,
    time: "O(m·n)",
    oracle: weave_around_every_shared_part,
    accepts: any_shortest,
    symptom: symptom,
    trace: trace::draw;

    mistakes {
        overlaps_the_ends: shared_start_is_written_once => "\"abac\"";
        first_string_on_a_mismatch: second_string_may_have_to_go_first => "\"aba\"";
        leftovers_dropped: nothing_shared_goes_in_either_order => "\"a\"";
        walk_not_reversed: second_string_may_have_to_go_first => "\"ab\"";
    }
}

/// Tries each subsequence of `str1` as the letters that the two share.
fn weave_around_every_shared_part(str1: String, str2: String) -> String {
    let weave = |shared: String| {
        let mut a = str1.as_str();
        let mut b = str2.as_str();
        let mut woven = String::new();
        for letter in shared.chars() {
            let (before_a, before_b);
            ((before_a, a), (before_b, b)) = (a.split_once(letter)?, b.split_once(letter)?);
            woven += &format!("{before_a}{before_b}{letter}");
        }
        Some(woven + a + b)
    };
    sequence::every_subsequence(&str1).filter_map(weave).min_by_key(String::len).unwrap_or_default()
}

fn any_shortest(str1: String, str2: String, expected: String, got: String) -> Result<(), String> {
    require(strings::is_subsequence(&str1, &got), "str1 is not a subsequence of it")?;
    require(strings::is_subsequence(&str2, &got), "str2 is not a subsequence of it")?;
    let lengths = format!("its length is {}, and the shortest is {}", got.len(), expected.len());
    require(got.len() == expected.len(), lengths)
}

fn symptom(str1: String, str2: String, got: String) -> String {
    let holds_both = strings::is_subsequence(&str1, &got) && strings::is_subsequence(&str2, &got);
    format!("{} {holds_both}", got.len())
}
