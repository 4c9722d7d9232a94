//! # 22. Generate Parentheses
//!
//! A prefix can be completed exactly when it has closed no more than it has opened, so two counts
//! prune every dead end.

#[path = "../../tests/cases/lc0022_generate_parentheses.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn generate_parenthesis(n: i32) -> Vec<String>,
    limits: [amount(1..=8)],
    answer: ANY_ORDER,
    time: "O(4ⁿ/√n)",
    oracle: keep_what_cancels_out,
    trace: trace::draw;

    mistakes {
        closes_before_opening: string_cannot_start_closed => r#"["()",")("]"#;
        closes_only_when_it_must: pairs_may_nest_or_follow => r#"["(())"]"#;
        opens_without_a_limit: string_cannot_start_closed => r#"["((","()"]"#;
    }
}

/// Tries all strings of 2n brackets, and deletes adjacent pairs until none is left.
fn keep_what_cancels_out(n: i32) -> Vec<String> {
    let mut kept = Vec::new();
    for bits in 0..1_u32 << (2 * n) {
        if bits.count_ones() as i32 != n {
            continue;
        }
        let text: String = (0..2 * n).map(|i| if bits >> i & 1 == 1 { '(' } else { ')' }).collect();
        if (0..n).fold(text.clone(), |rest, _| rest.replace("()", "")).is_empty() {
            kept.push(text);
        }
    }
    kept
}
