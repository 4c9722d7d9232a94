//! The longest path from each cell, with the longest of all marked.

use crate::kata::prelude::*;

pub fn draw(matrix: Grid) -> Trace {
    let rows = matrix.len();
    let cols = matrix[0].len();
    let mut cells = grid::cells(rows, cols);
    cells.sort_by_key(|&(r, c)| matrix[r][c]);
    let mut longest = grid::filled(rows, cols, 1);
    let mut next = grid::filled(rows, cols, None);
    for &(r, c) in cells.iter().rev() {
        for (nr, nc) in graphs::beside(&matrix, (r, c)) {
            if matrix[nr][nc] > matrix[r][c] && longest[nr][nc] >= longest[r][c] {
                longest[r][c] = 1 + longest[nr][nc];
                next[r][c] = Some((nr, nc));
            }
        }
    }
    let start = cells.into_iter().max_by_key(|&(r, c)| longest[r][c]);
    let path: Vec<Cell> = std::iter::successors(start, |&(r, c)| next[r][c]).collect();
    let values: Vec<i32> = path.iter().map(|&(r, c)| matrix[r][c]).collect();
    Trace {
        panels: vec![
            Panel::new("matrix", &matrix, &path),
            Panel::new("longest path from here", &longest, &path),
        ],
        summary: format!("The longest path has {}: {}.", count(path.len(), "cell"), chain(&values)),
    }
}
