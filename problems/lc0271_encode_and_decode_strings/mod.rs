//! # 271. Encode and Decode Strings
//!
//! No character is free to be a separator, so each string is announced by its length.

#[path = "../../tests/cases/lc0271_encode_and_decode_strings.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    round_trip Codec {
        fn encode(strs: Vec<String>) -> String;
        fn decode(s: String) -> Vec<String>;
    },
    limits: [list(1..=200, text(0..=200, inputs::ALPHABET.as_str()).few_letters("#1,"))],
    small_inputs: inputs::likely_separators,
    large_inputs: inputs::every_short_separator,
    time: "O(n·L)",
    forbids: [Means::Serialiser],
    oracle: |strs: Vec<String>| strs,
    trace: trace::draw;

    mistakes {
        joins_with_a_separator: text_may_be_the_separator => r#"["",""]"#;
        length_without_a_marker: text_may_start_with_a_digit => PANICS;
        one_digit_length: length_may_have_two_digits => PANICS;
        drops_empty_strings: leetcode_example_2 => "[]";
    }
}
