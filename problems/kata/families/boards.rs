//! What the word searches share: words that are on a board or nearly so, and a way to find them.

use std::collections::BTreeMap;

use super::{graphs, grid};
use crate::kata::rng::Rng;
use crate::kata::value::grid::Cell;

pub fn random(rng: &mut Rng, rows: usize, cols: usize, alphabet: &str) -> Vec<Vec<char>> {
    (0..rows).map(|_| rng.text(cols, alphabet).chars().collect()).collect()
}

/// Up to `len` letters along a random walk, which now and then takes a step that is not allowed:
/// back onto its own path, or to any cell at all.
pub fn nearly_a_path(rng: &mut Rng, board: &[Vec<char>], len: usize) -> String {
    let cells = grid::cells(board.len(), board[0].len());
    let mut path = vec![rng.pick(&cells)];
    let cheat_at = rng.below(2 * len);
    while path.len() < len {
        let mut next = graphs::beside(board, path[path.len() - 1]);
        if path.len() != cheat_at {
            next.retain(|cell| !path.contains(cell));
        } else if rng.chance(50) {
            next.clone_from(&cells);
        }
        if next.is_empty() {
            break;
        }
        path.push(rng.pick(&next));
    }
    path.into_iter().map(|(r, c)| board[r][c]).collect()
}

/// A path that spells as much of `word` as any does. It grows all paths together, a letter at a
/// time, and keeps one for each set of cells and last cell, so nothing is marked or undone.
pub fn longest_match(board: &[Vec<char>], word: &str) -> Vec<Cell> {
    let cells = grid::cells(board.len(), board[0].len());
    let mut paths: Vec<Vec<Cell>> = vec![Vec::new()];
    for letter in word.chars() {
        let mut longer = BTreeMap::new();
        for path in &paths {
            let next = path.last().map_or_else(|| cells.clone(), |&end| graphs::beside(board, end));
            for (r, c) in next {
                if board[r][c] == letter && !path.contains(&(r, c)) {
                    let mut used = path.clone();
                    used.sort_unstable();
                    longer.entry(((r, c), used)).or_insert_with(|| [path, &[(r, c)][..]].concat());
                }
            }
        }
        if longer.is_empty() {
            break;
        }
        paths = longer.into_values().collect();
    }
    paths.swap_remove(0)
}
