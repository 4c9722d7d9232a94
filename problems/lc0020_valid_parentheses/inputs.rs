//! Strings that are valid, or only just invalid.

use crate::kata::prelude::*;

/// A valid string of about the same length. Half get a swap, which keeps the counts.
pub fn nest_and_maybe_spoil(rng: &mut Rng, s: String) -> String {
    let mut nested = Vec::new();
    let mut open = Vec::new();
    for _ in 0..s.len().div_ceil(2) {
        let (opener, closer) = rng.pick(&[('(', ')'), ('[', ']'), ('{', '}')]);
        nested.push(opener);
        open.push(closer);
        while !open.is_empty() && rng.chance(40) {
            nested.extend(open.pop());
        }
    }
    nested.extend(open.into_iter().rev());
    if rng.chance(50) {
        let first = rng.below(nested.len());
        let second = (first + 1 + rng.below(3)) % nested.len();
        nested.swap(first, second);
    }
    nested.into_iter().collect()
}
