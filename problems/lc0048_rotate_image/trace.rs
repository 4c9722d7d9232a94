//! The two reflections, following the top row.

use crate::kata::prelude::*;

pub fn draw(matrix: Grid) -> Trace {
    let n = matrix.len();
    let transposed = grid::from_fn(n, n, |r, c| matrix[c][r]);
    let turned = grid::from_fn(n, n, |r, c| transposed[r][n - 1 - c]);
    let top_row: Vec<Cell> = (0..n).map(|c| (0, c)).collect();
    let column = |c: usize| (0..n).map(|r| (r, c)).collect::<Vec<Cell>>();
    Trace {
        panels: vec![
            Panel::new("matrix", &matrix, &top_row),
            Panel::new("transposed", &transposed, &column(0)),
            Panel::new("each row reversed", &turned, &column(n - 1)),
        ],
        summary: format!(
            "The top row {} becomes the left column, then the right column.",
            brief(&matrix[0])
        ),
    }
}
