//! # 49. Group Anagrams
//!
//! Two words are anagrams exactly when their letter counts match, so the counts name the group.

#[path = "../../tests/cases/lc0049_group_anagrams.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>>,
    limits: [list(1..=10_000, text(0..=100, LOWER))],
    adjust: inputs::plant_anagrams,
    small_inputs: inputs::colliding_keys,
    large_inputs: inputs::all_different,
    answer: ANY_ORDER_AT_BOTH_LEVELS,
    time: "O(n·L)",
    oracle: compare_with_every_group,
    trace: trace::draw;

    mistakes {
        set_of_letters: repeats_of_a_letter_count => r#"[["a","aa"]]"#;
        sum_of_codes: equal_letter_sums_are_not_enough => r#"[["ac","bb"]]"#;
        counts_without_separator: two_digit_counts_stay_apart
            => r#"[["aaaaaaaaaaa","abbbbbbbbbb"]]"#;
        groups_are_sets: equal_words_are_all_kept => r#"[[""]]"#;
    }
}

fn compare_with_every_group(strs: Vec<String>) -> Vec<Vec<String>> {
    let mut groups: Vec<Vec<String>> = Vec::new();
    for word in strs {
        match groups.iter_mut().find(|group| letters_cross_off(&group[0], &word)) {
            Some(group) => group.push(word),
            None => groups.push(vec![word]),
        }
    }
    groups
}

fn letters_cross_off(first: &str, second: &str) -> bool {
    let mut left = second.to_string();
    first.chars().all(|letter| left.find(letter).map(|at| left.remove(at)).is_some())
        && left.is_empty()
}
