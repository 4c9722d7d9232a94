//! Expressions that never divide by zero or leave 32 bits.

use crate::kata::prelude::*;

const OPERATORS: [&str; 4] = ["+", "-", "*", "/"];

/// Nothing, if the operation overflows or divides by zero.
pub fn apply(operator: &str, left: i32, right: i32) -> Option<i32> {
    match operator {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        _ => left.checked_div(right),
    }
}

pub fn well_formed(tokens: Vec<String>) -> Result<(), String> {
    let mut stack = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if OPERATORS.contains(&token.as_str()) {
            let operands = stack.pop().zip(stack.pop());
            let (right, left) = operands.ok_or(format!("tokens[{at}] must follow two operands"))?;
            let result = apply(token, left, right);
            stack.push(result.ok_or(format!("tokens[{at}] must not overflow or divide by 0"))?);
        } else {
            let number = token.parse().ok().filter(|number: &i32| number.to_string() == *token);
            let number = number.ok_or(format!("tokens[{at}] must be an operator or an integer"))?;
            within(format_args!("tokens[{at}]"), number, -200..=200)?;
            stack.push(number);
        }
    }
    require(stack.len() == 1, "the tokens must form one expression")
}

pub fn tokens(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

pub fn small(rng: &mut Rng) -> Vec<Vec<String>> {
    let mut inputs: Vec<_> = (-200..=200).map(|number| vec![number.to_string()]).collect();
    for left in -4..=4 {
        for right in -4..=4 {
            for operator in OPERATORS {
                if apply(operator, left, right).is_some() {
                    inputs.push(tokens(&format!("{left} {right} {operator}")));
                }
            }
        }
    }
    for round in 0..900 {
        let largest = rng.pick(&[2, 9, 200]);
        inputs.push(expression(rng, 2 + round % 9, largest, 50));
    }
    // Both ends of 32 bits, as answers and as dividends that a narrow float would round.
    let lowest = "128 128 * 128 * 128 * -8 *";
    for extreme in [lowest.to_string(), format!("-1 {lowest} -")] {
        for rest in ["", "1 /", "3 /", "-7 /", "200 /", "-1 128 128 * 128 * 128 * + /"] {
            inputs.push(tokens(&format!("{extreme} {rest}")));
        }
    }
    inputs
}

/// The shallowest stack, a random one, and the deepest.
pub fn large(rng: &mut Rng) -> Vec<Vec<String>> {
    let mut inputs = [0, 50, 100].map(|eagerness| expression(rng, 5000, 200, eagerness)).to_vec();
    // With no product or quotient, every number counts toward the answer.
    let numbers = rng.list(5000, -200..=200).into_iter().map(|number| number.to_string());
    inputs.push(numbers.chain((1..5000).map(|_| rng.pick(&["+", "-"]).to_string())).collect());
    inputs
}

/// `push_percent` is how often a number comes next where an operator could.
fn expression(rng: &mut Rng, mut numbers: usize, largest: i32, push_percent: usize) -> Vec<String> {
    let mut tokens = Vec::new();
    let mut stack = Vec::new();
    while numbers > 0 || stack.len() > 1 {
        if stack.len() < 2 || numbers > 0 && rng.chance(push_percent) {
            let number = rng.range(-largest..=largest);
            tokens.push(number.to_string());
            stack.push(number);
            numbers -= 1;
            continue;
        }
        let operator = rng.pick(&OPERATORS);
        let left = stack.len() - 2;
        if let Some(result) = apply(operator, stack[left], stack[left + 1]) {
            tokens.push(operator.to_string());
            stack.truncate(left);
            stack.push(result);
        }
    }
    tokens
}
