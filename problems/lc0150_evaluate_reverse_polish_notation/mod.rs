//! # 150. Evaluate Reverse Polish Notation
//!
//! An operator applies to the two newest values that are still unused, which a stack has on top.

#[path = "../../tests/cases/lc0150_evaluate_reverse_polish_notation.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn eval_rpn(tokens: Vec<String>) -> i32,
    python: "evalRPN",
    // An expression has an odd number of tokens, so none has 10,000.
    limits: [list(1..=9999, any())],
    requires: inputs::well_formed,
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(n)",
    oracle: |tokens: Vec<String>| read_from_the_end(&mut tokens.iter().rev()),
    trace: trace::draw;

    mistakes {
        operands_swapped: first_pop_is_the_right_operand => "1";
        division_rounds_down: negative_quotient_rounds_toward_zero => "-1";
        minus_sign_is_an_operator: negative_number_is_no_operator => PANICS;
    }
}

/// The last token is the root of the expression's tree, and its right subtree comes just before.
fn read_from_the_end<'a>(tokens: &mut impl Iterator<Item = &'a String>) -> i32 {
    let token = tokens.next().unwrap();
    if let Ok(number) = token.parse() {
        return number;
    }
    let right = read_from_the_end(tokens);
    let left = read_from_the_end(tokens);
    inputs::apply(token, left, right).unwrap()
}
