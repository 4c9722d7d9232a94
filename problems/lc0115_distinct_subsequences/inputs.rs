//! Pairs in which `t` occurs, with an answer that fits in 32 bits.

use crate::kata::prelude::*;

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
pub fn pick_from_s(rng: &mut Rng, mut s: String, t: String) -> (String, String) {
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
pub fn huge_counts_on_the_way(_: &mut Rng) -> Vec<(String, String)> {
    let a = |len: usize| "a".repeat(len);
    vec![(a(499) + "cb" + &a(499), a(200) + "bc" + &a(200)), (a(200) + "b" + &a(799), a(200) + "b")]
}

pub fn answer_fits(s: String, t: String) -> Result<(), String> {
    require(fits(&s, &t), "the answer must fit in 32 bits")
}
