//! Each side as it is read, and the rectangle that remains.

use crate::kata::prelude::*;

pub fn draw(matrix: Grid) -> Trace {
    let (mut rows, mut cols) = (0..matrix.len(), 0..matrix[0].len());
    let mut steps = Steps::new("sides read", &["side", "values", "unread"]);
    let mut sides = 0;
    while !rows.is_empty() && !cols.is_empty() {
        let row = |r: usize| cols.clone().map(|c| matrix[r][c]).collect::<Vec<i32>>();
        let column = |c: usize| rows.clone().map(|r| matrix[r][c]).collect::<Vec<i32>>();
        let (side, mut values) = match sides % 4 {
            0 => ("top", row(rows.start)),
            1 => ("right", column(cols.end - 1)),
            2 => ("bottom", row(rows.end - 1)),
            _ => ("left", column(cols.start)),
        };
        match sides % 4 {
            0 => rows.start += 1,
            1 => cols.end -= 1,
            2 => rows.end -= 1,
            _ => cols.start += 1,
        }
        if sides % 4 >= 2 {
            values.reverse();
        }
        steps.add(&[&side, &brief(&values), &format!("{}×{}", rows.len(), cols.len())]);
        sides += 1;
    }
    Trace {
        panels: vec![Panel::new("matrix", &matrix, &[]), steps.panel()],
        summary: format!("After {}, the unread rectangle is empty.", count(sides, "side")),
    }
}
