//! Each subtraction, and the bit that it clears.

use crate::kata::prelude::*;

pub fn draw(mut n: i32) -> Trace {
    let (wide, ones) = (n.ilog2() as usize + 1, n.count_ones() as usize);
    let mut steps = Steps::new("each n is the AND of the row above", &["n", "n - 1"]);
    while n != 0 {
        steps.add(&[&format!("{n:0wide$b}"), &format!("{:0wide$b}", n - 1)]);
        n &= n - 1;
    }
    Trace {
        panels: vec![steps.panel()],
        summary: format!("n is 0 after {}.", count(ones, "round")),
    }
}
