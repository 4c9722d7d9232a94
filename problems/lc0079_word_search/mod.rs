//! # 79. Word Search
//!
//! A cell is taken only while it is on the current path, so each mark is undone on the way back.

#[path = "../../tests/cases/lc0079_word_search.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn exist(board: Vec<Vec<char>>, word: String) -> bool,
    limits: [
        matrix(1..=6, letter(LETTERS).few_letters("abA")),
        text(1..=15, LETTERS).few_letters("abA")
    ],
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(m·n·3^L)",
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
