//! Counts that tie, with a cooldown near the point where idle slots disappear.

use crate::kata::prelude::*;

pub fn tied_and_nearly_tied(rng: &mut Rng) -> Vec<(Vec<char>, i32)> {
    let mut inputs = Vec::new();
    for _ in 0..120 {
        let kinds = rng.pick(&[2, 3, 4, 5, 6, 9, 26]);
        let most = rng.pick(&[2, 3, 4, 11]);
        let fewest = rng.pick(&[1, most - 1]);
        let counts = rng.list(kinds, fewest..=most);
        inputs.push((shuffled(rng, &counts), rng.range(1..=kinds as i32 + 1)));
    }
    for n in [24, 25, 26, 100] {
        inputs.push((shuffled(rng, &[384; 26]), n));
    }
    inputs
}

fn shuffled(rng: &mut Rng, counts: &[i32]) -> Vec<char> {
    let mut letters: Vec<char> = UPPER.chars().collect();
    rng.shuffle(&mut letters);
    let mut tasks = Vec::new();
    for (letter, &count) in letters.into_iter().zip(counts) {
        tasks.extend(vec![letter; count as usize]);
    }
    rng.shuffle(&mut tasks);
    tasks
}
