//! Patterns that occur in the text, or nearly do.

use crate::kata::prelude::*;

pub fn draw_p_from_s(rng: &mut Rng, s: String, p: String) -> (String, String) {
    let longest = if rng.chance(50) { p.len().min(5) } else { p.len() };
    let p = anagrams::pattern_from(rng, &s, longest);
    (s, p)
}
