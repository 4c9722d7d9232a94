//! The ways to each step, split by the last move.

use crate::kata::prelude::*;

pub fn draw(n: i32) -> Trace {
    let mut steps = Steps::new("ways to reach step i", &["i", "from i-1", "from i-2", "dp[i]"]);
    steps.add(&[&0, &"", &"", &1]);
    let (mut below, mut here) = (0, 1);
    for i in 1..=n {
        steps.add(&[&i, &here, &below, &(here + below)]);
        (below, here) = (here, here + below);
    }
    let summary = format!("Step {n} is reached in {}.", count(here, "way"));
    Trace { panels: vec![steps.panel()], summary }
}
