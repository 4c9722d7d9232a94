//! Wrong versions of LC 36. The note gives the reason for each.

use std::collections::HashSet;

use crate::kata::prelude::*;

/// Numbers a box by the sum of its coordinates.
pub fn box_index_adds(board: Vec<Vec<char>>) -> bool {
    // Wrong: nine boxes get only five numbers.
    has_no_repeat(&board, |r, c| vec![("row", r), ("col", c), ("box", r / 3 + c / 3)])
}

/// Checks two of the three rules.
pub fn skips_the_boxes(board: Vec<Vec<char>>) -> bool {
    has_no_repeat(&board, |r, c| vec![("row", r), ("col", c)]) // Wrong: the boxes count too.
}

/// Treats a dot as a digit.
pub fn counts_empty_cells(board: Vec<Vec<char>>) -> bool {
    let mut seen = HashSet::new();
    // Wrong: empty cells may repeat.
    grid::cells(9, 9).into_iter().all(|(r, c)| {
        let groups = [("row", r), ("col", c), ("box", r / 3 * 3 + c / 3)];
        groups.into_iter().all(|group| seen.insert((group, board[r][c])))
    })
}

/// Builds each list from nine references to one set.
pub fn shares_one_set(board: Vec<Vec<char>>) -> bool {
    // Wrong: every row is the same set, and so is every column and every box.
    has_no_repeat(&board, |_, _| vec![("row", 0), ("col", 0), ("box", 0)])
}

/// The solution, with `groups` for the sets that a cell belongs to.
fn has_no_repeat(
    board: &[Vec<char>],
    groups: fn(usize, usize) -> Vec<(&'static str, usize)>,
) -> bool {
    let mut seen = HashSet::new();
    for (r, c) in grid::cells(9, 9) {
        for group in groups(r, c) {
            if board[r][c] != '.' && !seen.insert((group, board[r][c])) {
                return false;
            }
        }
    }
    true
}
