//! Words that are on the board or nearly so, and that share prefixes.

use std::collections::BTreeSet;

use crate::kata::prelude::*;

type Input = (Vec<Vec<char>>, Vec<String>);

fn words_on_a_board(
    rng: &mut Rng,
    rows: usize,
    cols: usize,
    alphabet: &str,
    tries: usize,
) -> Input {
    let board = boards::random(rng, rows, cols, alphabet);
    let mut words = BTreeSet::new();
    for _ in 0..tries {
        let len = 1 + rng.below((rows * cols).min(10));
        let word = boards::nearly_a_path(rng, &board, len);
        words.insert(tries::near(rng, std::slice::from_ref(&word), alphabet, 10));
        words.insert(word);
    }
    let mut words = Vec::from_iter(words);
    rng.shuffle(&mut words);
    (board, words)
}

pub fn small(rng: &mut Rng) -> Vec<Input> {
    let input = |round: usize| {
        let rows = 1 + rng.below(3);
        let cols = 1 + rng.below(4);
        let alphabet = rng.pick(&["ab", "abz", LOWER]);
        words_on_a_board(rng, rows, cols, alphabet, 1 + round % 4)
    };
    (0..700).map(input).collect()
}

/// `len` words that open with six a's and end in four other letters.
pub fn with_one_prefix(len: usize) -> Vec<String> {
    let letter =
        |code: usize, place: u32| char::from(b'b' + (code / 25_usize.pow(place) % 25) as u8);
    let word =
        |code: usize| "aaaaaa".chars().chain((0..4).map(|place| letter(code, place))).collect();
    (0..len).map(word).collect()
}

/// Every L of ten cells from a top corner. The ends are as far apart as a word's can be, so cells
/// that share a mark, as in a mask of 64 bits, meet on one path.
fn far_reaching(rng: &mut Rng) -> Input {
    let board = boards::random(rng, 12, 12, LOWER);
    let mut words = BTreeSet::new();
    for down in 0..10 {
        for corner in [0_usize, 11] {
            let letter = |at: usize| board[at.min(down)][corner.abs_diff(at.saturating_sub(down))];
            words.insert((0..10).map(letter).collect::<String>());
        }
    }
    (board, Vec::from_iter(words))
}

pub fn large(rng: &mut Rng) -> Vec<Input> {
    // Every letter is on the board, so counting letters rules out few of the words.
    let mut mostly_a = grid::filled(12, 12, 'a');
    for (at, letter) in LOWER.chars().skip(1).enumerate() {
        mostly_a[11 - at / 12][at % 12] = letter;
    }
    vec![
        (mostly_a, with_one_prefix(30_000)),
        words_on_a_board(rng, 12, 12, LOWER, 1000),
        words_on_a_board(rng, 12, 12, "abc", 100),
        words_on_a_board(rng, 1, 12, "abc", 30),
        words_on_a_board(rng, 12, 1, "abc", 30),
        far_reaching(rng),
    ]
}
