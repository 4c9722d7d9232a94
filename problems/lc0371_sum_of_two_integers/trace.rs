//! The two operands in each round, in two's complement.

use crate::kata::prelude::*;

pub fn draw(a: i32, b: i32) -> Trace {
    let wide = if a < 0 || b < 0 { 32 } else { (a + b).max(1).ilog2() as usize + 1 };
    let mut steps = Steps::new("a + b never changes", &["round", "a (sum)", "b (carry)"]);
    let (mut sum, mut carry, mut rounds) = (a, b, 0);
    loop {
        steps.add(&[&rounds, &format!("{sum:0wide$b}"), &format!("{carry:0wide$b}")]);
        if carry == 0 {
            break;
        }
        (sum, carry, rounds) = (sum ^ carry, (sum & carry) << 1, rounds + 1);
    }
    let summary = format!("The carry is 0 after {}, and the sum is {sum}.", count(rounds, "round"));
    Trace { panels: vec![steps.panel()], summary }
}
