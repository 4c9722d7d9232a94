//! The bits still to read and the bits pushed, a byte at a time.

use crate::kata::prelude::*;

pub fn draw(n: i32) -> Trace {
    let digits = format!("{n:032b}");
    let backward: String = digits.chars().rev().collect();
    let mut steps =
        Steps::new("after every eighth round", &["round", "bits of n | bits of result"]);
    for round in (0..=32).step_by(8) {
        steps.add(&[&round, &format!("{}|{}", &digits[..32 - round], &backward[..round])]);
    }
    Trace { panels: vec![steps.panel()], summary: format!("{n} becomes {}.", n.reverse_bits()) }
}
