//! Words that are on the board, or nearly so.

use crate::kata::prelude::*;

type Input = (Vec<Vec<char>>, String);

/// Few letters, so that many paths start well and the right one crosses those that failed.
fn word_on_a_board(rng: &mut Rng, cols: usize) -> Input {
    let rows = cols - rng.below(2);
    let alphabet = rng.pick(&["ab", "ab", "aab", "abA", "bcZz", LETTERS]);
    let board = boards::random(rng, rows, cols, alphabet);
    let len = (rows * cols).min(15);
    let len = len - rng.below(len / 2 + 1);
    let word = boards::nearly_a_path(rng, &board, len);
    (board, word)
}

pub fn small(rng: &mut Rng) -> Vec<Input> {
    (0..2000).map(|round| word_on_a_board(rng, 2 + round % 3)).collect()
}

pub fn large(rng: &mut Rng) -> Vec<Input> {
    (0..30).map(|_| word_on_a_board(rng, 6)).collect()
}
