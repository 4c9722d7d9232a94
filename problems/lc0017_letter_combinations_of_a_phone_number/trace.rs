//! The tree of calls, each indented under its caller.

use super::letters_of;
use crate::kata::prelude::*;

pub fn draw(digits: String) -> Trace {
    let mut steps = Steps::new("calls", &["path", "digit", "letters"]);
    let mut calls = vec![String::new()];
    while let Some(path) = calls.pop() {
        let shown = format!("{}{path:?}", "· ".repeat(path.len()));
        let Some(digit) = digits.chars().nth(path.len()) else {
            steps.add(&[&shown, &"", &"found"]);
            continue;
        };
        let letters = letters_of(digit);
        steps.add(&[&shown, &digit, &String::from_iter(&letters)]);
        calls.extend(letters.iter().rev().map(|letter| format!("{path}{letter}")));
    }
    let sizes: Vec<usize> = digits.chars().map(|digit| letters_of(digit).len()).collect();
    let factors: Vec<String> = sizes.iter().map(usize::to_string).collect();
    let total: usize = sizes.iter().product();
    let summary = format!("Choices of {} give {total} strings.", factors.join(" × "));
    Trace { panels: vec![steps.panel()], summary }
}
