//! # 20. Valid Parentheses
//!
//! The bracket opened last must close first, which is the order of a stack.

#[path = "../../tests/cases/lc0020_valid_parentheses.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_valid(s: String) -> bool,
    limits: [text(1..=10_000, "()[]{}").few_letters("()[]").small(12)],
    adjust: nest_and_maybe_spoil,
    oracle: erase_empty_pairs,
    trace: trace::draw;

    mistakes {
        counts_each_kind: pairs_may_not_cross => true;
        ignores_leftovers: opener_must_be_closed => true;
        pops_an_empty_stack: closer_needs_an_opener => PANICS;
    }
}

/// A valid string of about the same length. Half get a swap, which keeps the counts.
fn nest_and_maybe_spoil(rng: &mut Rng, s: String) -> String {
    let (mut nested, mut open) = (Vec::new(), Vec::new());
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

fn erase_empty_pairs(s: String) -> bool {
    let shorter = s.replace("()", "").replace("[]", "").replace("{}", "");
    shorter.is_empty() || (shorter.len() < s.len() && erase_empty_pairs(shorter))
}

fn closer_of(bracket: char) -> Option<char> {
    "([{".find(bracket).map(|kind| [')', ']', '}'][kind])
}
