//! The stack of opening brackets after each character.

use super::closer_of;
use crate::kata::prelude::*;

const MOST_SHOWN: usize = 20;

pub fn draw(s: String) -> Trace {
    let mut steps = Steps::new("the stack, top on the right", &["i", "char", "action", "stack"]);
    let mut stack: Vec<char> = Vec::new();
    for (i, bracket) in s.chars().enumerate() {
        if closer_of(bracket).is_some() {
            stack.push(bracket);
            steps.add(&[&i, &bracket, &"push", &shown(&stack)]);
        } else if stack.pop_if(|top| closer_of(*top) == Some(bracket)).is_some() {
            steps.add(&[&i, &bracket, &"pop", &shown(&stack)]);
        } else {
            steps.add(&[&i, &bracket, &"no match", &shown(&stack)]);
            let summary = match stack.last() {
                Some(top) => {
                    format!("{bracket} at index {i} does not match the top, {top}: false.")
                }
                None => format!("{bracket} at index {i} finds the stack empty: false."),
            };
            return Trace { panels: vec![steps.panel()], summary };
        }
    }
    let summary = match stack.len() {
        0 => "The stack ends empty: true.".into(),
        open => format!("The stack ends with {}: false.", count(open, "bracket")),
    };
    Trace { panels: vec![steps.panel()], summary }
}

fn shown(stack: &[char]) -> String {
    if stack.is_empty() {
        return "empty".into();
    }
    let hidden = stack.len().saturating_sub(MOST_SHOWN);
    let top = String::from_iter(&stack[hidden..]);
    if hidden > 0 { format!("…{top}") } else { top }
}
