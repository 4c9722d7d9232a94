//! # 20. Valid Parentheses
//!
//! The bracket opened last must close first, which is the order of a stack.

#[path = "../../tests/cases/lc0020_valid_parentheses.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn is_valid(s: String) -> bool,
    limits: [text(1..=10_000, "()[]{}").few_letters("()[]").small(12)],
    adjust: inputs::nest_and_maybe_spoil,
    time: "O(n)",
    oracle: erase_empty_pairs,
    trace: trace::draw;

    mistakes {
        counts_each_kind: pairs_may_not_cross => true;
        ignores_leftovers: opener_must_be_closed => true;
        pops_an_empty_stack: closer_needs_an_opener => PANICS;
    }
}

fn erase_empty_pairs(s: String) -> bool {
    let shorter = s.replace("()", "").replace("[]", "").replace("{}", "");
    shorter.is_empty() || (shorter.len() < s.len() && erase_empty_pairs(shorter))
}

fn closer_of(bracket: char) -> Option<char> {
    "([{".find(bracket).map(|kind| [')', ']', '}'][kind])
}
