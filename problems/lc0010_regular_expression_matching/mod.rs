//! # 10. Regular Expression Matching
//!
//! A starred element is either dropped, or takes one letter and stays, so two indices are the state.

#[path = "../../tests/cases/lc0010_regular_expression_matching.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_match(s: String, p: String) -> bool,
    limits: [
        text(1..=20, LOWER).few_letters("ab"),
        text(1..=20, "abcdefghijklmnopqrstuvwxyz.*").few_letters("ab.*"),
    ],
    requires: each_star_follows_an_element,
    adjust: inputs::fit_the_pattern,
    small_inputs: inputs::crowded_stars,
    large_inputs: inputs::many_ways_to_fail,
    timed_together: true,
    time: "O(m·n)",
    forbids: [Means::Library(&["re", "fullmatch"])],
    oracle: try_every_expansion,
    trace: trace::draw;

    mistakes {
        star_takes_all_it_can: star_may_leave_a_letter_for_later => false;
        stops_when_the_text_ends: star_may_end_the_pattern => false;
        star_matches_any_letter: star_repeats_only_its_own_letter => true;
        recurses_without_a_memo: ten_stars_fail_at_the_last_letter => TOO_SLOW;
    }
}

fn each_star_follows_an_element(_: String, p: String) -> Result<(), String> {
    require(!p.starts_with('*') && !p.contains("**"), "each * in p must follow a letter or a dot")
}

/// Writes the first starred element out every number of times, until no star is left.
fn try_every_expansion(s: String, p: String) -> bool {
    let Some((head, tail)) = p.split_once('*') else {
        let mut pairs = s.chars().zip(p.chars());
        return s.len() == p.len() && pairs.all(|(letter, wanted)| [letter, '.'].contains(&wanted));
    };
    let (before, element) = head.split_at(head.len() - 1);
    (0..=s.len().saturating_sub(before.len())).any(|copies| {
        try_every_expansion(s.clone(), [before, &element.repeat(copies), tail].concat())
    })
}
