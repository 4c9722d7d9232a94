//! # 79. Word Search
//!
//! A cell is taken only while it is on the current path, so each mark is undone on the way back.

#[path = "../../tests/cases/lc0079_word_search.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

type Input = (Vec<Vec<char>>, String);

problem! {
    fn exist(board: Vec<Vec<char>>, word: String) -> bool,
    limits: [
        matrix(1..=6, letter(LETTERS).few_letters("abA")),
        text(1..=15, LETTERS).few_letters("abA")
    ],
    small_inputs: |rng: &mut Rng| {
        (0..2000).map(|round| word_on_a_board(rng, 2 + round % 3)).collect::<Vec<Input>>()
    },
    large_inputs: |rng: &mut Rng| (0..30).map(|_| word_on_a_board(rng, 6)).collect::<Vec<Input>>(),
    oracle: |board: Vec<Vec<char>>, word: String| {
        boards::longest_match(&board, &word).len() == word.len()
    },
    trace: trace::draw;

    mistakes {
        marks_never_undone: failed_start_frees_its_cells => "false";
        cells_reused: cell_is_used_once => "true";
        failures_memoised: failure_depends_on_the_path => "false";
        success_needs_a_neighbour: one_cell_spells_one_letter => "false";
    }
}

/// Few letters, so that many paths start well and the right one crosses those that failed.
fn word_on_a_board(rng: &mut Rng, cols: usize) -> Input {
    let (rows, alphabet) =
        (cols - rng.below(2), rng.pick(&["ab", "ab", "aab", "abA", "bcZz", LETTERS]));
    let board = boards::random(rng, rows, cols, alphabet);
    let len = (rows * cols).min(15);
    let len = len - rng.below(len / 2 + 1);
    let word = boards::nearly_a_path(rng, &board, len);
    (board, word)
}
