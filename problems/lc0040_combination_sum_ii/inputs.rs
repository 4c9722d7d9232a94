//! Candidates that repeat, and make the target in many ways.

use crate::kata::prelude::*;

type Input = (Vec<i32>, i32);

pub fn low_values(rng: &mut Rng) -> Vec<Input> {
    let mut inputs = Vec::new();
    for round in 0..400 {
        let highest = rng.pick(&[3, 6, 13]);
        inputs.push((rng.list(3 + round % 10, 1..=highest), rng.range(1..=30)));
    }
    inputs
}

/// Thousands of answers; then none, since the values are even, or their sum is just too low.
pub fn many_repeats(rng: &mut Rng) -> Vec<Input> {
    let mut most_answers = Vec::new();
    for value in 1..=30 {
        most_answers.extend(vec![value; (30 / value).min(19) as usize]);
    }
    rng.shuffle(&mut most_answers);
    vec![(most_answers, 30), ([2, 4].repeat(50), 29), (vec![1; 29], 30), ([1, 2].repeat(50), 30)]
}
