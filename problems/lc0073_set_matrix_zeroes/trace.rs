//! The zeros, the flags that they set, and the cells that the flags clear.

use super::look_along_both_lines;
use crate::kata::prelude::*;

pub fn draw(matrix: Grid) -> Trace {
    let cells = grid::cells(matrix.len(), matrix[0].len());
    let zeros: Vec<Cell> = cells.into_iter().filter(|&(r, c)| matrix[r][c] == 0).collect();
    let mut flagged = matrix.clone();
    for &(r, c) in zeros.iter().filter(|&&(r, _)| r > 0) {
        (flagged[r][0], flagged[0][c]) = (0, 0);
    }
    let first_row = (0..matrix[0].len()).map(|c| (0, c));
    let flags = first_row.chain((1..matrix.len()).map(|r| (r, 0)));
    let raised: Vec<Cell> = flags.filter(|&(r, c)| flagged[r][c] == 0).collect();
    let cleared = look_along_both_lines(matrix.clone());
    let first_row = match matrix[0].contains(&0) {
        true => "had a zero of its own, so it is cleared last",
        false => "had no zero of its own, so it keeps its other values",
    };
    Trace {
        panels: vec![
            Panel::new("matrix", &matrix, &zeros),
            Panel::new("markers set", &flagged, &raised),
            Panel::new("cleared", &cleared, &[]),
        ],
        summary: format!("{} at the start. Row 0 {first_row}.", count(zeros.len(), "zero")),
    }
}
