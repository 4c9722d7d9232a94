//! Wrong versions of LC 150. The note gives the reason for each.

/// Takes the operands in the order in which they are popped.
pub fn operands_swapped(tokens: Vec<String>) -> i32 {
    // Wrong: the first pop is the right operand.
    evaluate(tokens, is_integer, |operator, left, right| apply(operator, right, left))
}

/// Divides as Python's `//` does.
pub fn division_rounds_down(tokens: Vec<String>) -> i32 {
    evaluate(tokens, is_integer, |operator, left, right| match operator {
        // Wrong: a negative quotient must round up, toward zero.
        "/" => (f64::from(left) / f64::from(right)).floor() as i32,
        _ => apply(operator, left, right),
    })
}

/// Tells numbers from operators as Python's `isdigit` does.
pub fn minus_sign_is_an_operator(tokens: Vec<String>) -> i32 {
    // Wrong: a negative number has a sign, which is no digit.
    evaluate(tokens, |token| token.chars().all(|letter| letter.is_ascii_digit()), apply)
}

/// The solution, with its two decisions given.
fn evaluate(
    tokens: Vec<String>,
    is_number: fn(&str) -> bool,
    apply: fn(&str, i32, i32) -> i32,
) -> i32 {
    let mut stack = Vec::new();
    for token in tokens {
        if is_number(&token) {
            stack.push(token.parse().unwrap());
            continue;
        }
        let right = stack.pop().unwrap();
        let left = stack.pop().unwrap();
        stack.push(apply(&token, left, right));
    }
    stack[0]
}

fn is_integer(token: &str) -> bool {
    token.parse::<i32>().is_ok()
}

fn apply(operator: &str, left: i32, right: i32) -> i32 {
    super::inputs::apply(operator, left, right).unwrap()
}
