//! # 115. Distinct Subsequences
//!
//! Each letter of s is left out or, if it matches, ends the copy: two separate groups, so they add.

#[path = "../../tests/cases/lc0115_distinct_subsequences.rs"]
mod cases;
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
    requires: |s: String, t: String| require(fits(&s, &t), "the answer must fit in 32 bits"),
    adjust: pick_from_s,
    large_inputs: huge_counts_on_the_way,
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

fn fits(s: &str, t: &str) -> bool {
    let mut ways = vec![0_u32; t.len() + 1];
    ways[0] = 1;
    for a in s.bytes() {
        for (j, _) in t.bytes().enumerate().rev().filter(|&(_, b)| a == b) {
            ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
        }
    }
    ways[t.len()] <= i32::MAX as u32
}

/// A random t seldom occurs. One that lacks at most 3 letters of s, or has only 3, occurs and fits.
fn pick_from_s(rng: &mut Rng, mut s: String, t: String) -> (String, String) {
    let mut picked = s.clone();
    let len = if s.len() <= 33 { t.len() } else { rng.pick(&[3, s.len() - 3]) };
    while picked.len() > len {
        picked.remove(rng.below(picked.len()));
    }
    if rng.chance(10) {
        s.replace_range(..1, &t[..1]);
    }
    (s, picked)
}

/// The answer is 0 or 1, but a search from either end meets astronomically many partial copies.
fn huge_counts_on_the_way(_: &mut Rng) -> Vec<(String, String)> {
    let a = |len: usize| "a".repeat(len);
    vec![(a(499) + "cb" + &a(499), a(200) + "bc" + &a(200)), (a(200) + "b" + &a(799), a(200) + "b")]
}

fn try_every_subsequence(s: String, t: String) -> i32 {
    sequence::every_subsequence(&s).filter(|part| *part == t).count() as i32
}
