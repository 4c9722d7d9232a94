//! Chooses the cases on which versions are compared.

use std::collections::HashMap;

use crate::kata::problem::Case;
use crate::kata::value::Value;

/// At most `count` items, evenly spread and ending with the last.
pub fn spread<T: Copy>(items: &[T], count: usize) -> Vec<T> {
    let step = items.len().div_ceil(count).max(1);
    items.iter().copied().rev().step_by(step).rev().collect()
}

/// At most `count` cases, in their order, with each answer about as common as the others. Where
/// most answers are `false`, an edit would otherwise gain by always giving that.
pub fn balanced<'a>(cases: &[&'a Case], count: usize) -> Vec<&'a Case> {
    let mut by_answer: HashMap<&Value, Vec<usize>> = HashMap::new();
    for (at, case) in cases.iter().enumerate() {
        by_answer.entry(&case.expected).or_default().push(at);
    }
    let share = (count / by_answer.len().max(1)).max(2);
    let mut chosen: Vec<usize> = by_answer.values().flat_map(|ats| spread(ats, share)).collect();
    chosen.sort_unstable();
    spread(&chosen, count).into_iter().map(|at| cases[at]).collect()
}
