//! Each number of the chain, until it is 1 or repeats.

use crate::kata::prelude::*;

pub fn draw(mut n: i32) -> Trace {
    let mut steps = Steps::new("the chain", &["n", "squares of its digits", "next"]);
    let mut seen = Vec::new();
    while n != 1 && !seen.contains(&n) {
        seen.push(n);
        let squares: Vec<i32> =
            n.to_string().bytes().map(|byte| i32::from(byte - b'0').pow(2)).collect();
        let terms: Vec<String> = squares.iter().map(i32::to_string).collect();
        let next: i32 = squares.iter().sum();
        steps.add(&[&n, &terms.join(" + "), &next]);
        n = next;
    }
    let summary = if n == 1 {
        "The chain reaches 1: true.".into()
    } else {
        format!("{n} was seen before, so the chain is in a cycle: false.")
    };
    Trace { panels: vec![steps.panel()], summary }
}
