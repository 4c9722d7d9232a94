//! Texts with a budget that their length allows.

use crate::kata::prelude::*;

/// The letter to keep is the commonest in its stretch, and the rarest in the string.
pub fn rarest_letter_wins(_: &mut Rng) -> Vec<(String, i32)> {
    let others = UPPER.replace('Q', "").repeat(20);
    vec![(format!("{others}QQQAQQQBQQQ{others}"), 2)]
}

pub fn pick_a_budget(rng: &mut Rng, s: String, _: i32) -> (String, i32) {
    let k = rng.range(0..=s.len() as i32 / 3);
    (s, k)
}
