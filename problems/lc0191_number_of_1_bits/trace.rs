//! Each subtraction, and the bit that it clears.

use crate::kata::prelude::*;

pub fn draw(mut n: i32) -> Trace {
    let wide = n.ilog2() as usize + 1;
    let mut steps = Steps::new("clear the lowest set bit", &["n", "n - 1", "n & (n - 1)", "count"]);
    let mut ones = 0;
    while n != 0 {
        let [before, less, after] = [n, n - 1, n & (n - 1)].map(|bits| format!("{bits:0wide$b}"));
        n &= n - 1;
        ones += 1;
        steps.add(&[&before, &less, &after, &ones]);
    }
    let summary = format!("n is 0 after clearing {}.", count(ones, "set bit"));
    Trace { panels: vec![steps.panel()], summary }
}
