//! The stack after each token.

use crate::kata::prelude::*;

pub fn draw(tokens: Vec<String>) -> Trace {
    let mut steps = Steps::new("the stack, top last", &["token", "computes", "stack"]);
    let mut stack: Vec<i32> = Vec::new();
    for token in tokens {
        let mut computes = String::new();
        if let Ok(number) = token.parse() {
            stack.push(number);
        } else {
            let right = stack.pop().unwrap();
            let left = stack.pop().unwrap();
            stack.extend(super::inputs::apply(&token, left, right));
            computes = format!("{left} {token} {right}");
        }
        steps.add(&[&token, &computes, &brief(&stack)]);
    }
    Trace { panels: vec![steps.panel()], summary: format!("One value is left: {}.", stack[0]) }
}
