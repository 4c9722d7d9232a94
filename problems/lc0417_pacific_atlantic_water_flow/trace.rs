//! Which oceans each cell drains to.

use crate::kata::prelude::*;

pub fn draw(heights: Grid) -> Trace {
    let (rows, cols) = (heights.len(), heights[0].len());
    let mut oceans = grid::filled(rows, cols, String::new());
    for (ocean, row, col) in [('P', 0, 0), ('A', rows - 1, cols - 1)] {
        let mut stack = grid::cells(rows, cols);
        stack.retain(|&(r, c)| r == row || c == col);
        while let Some((r, c)) = stack.pop() {
            if !oceans[r][c].contains(ocean) {
                oceans[r][c].push(ocean);
                let around = graphs::beside(&heights, (r, c)).into_iter();
                stack.extend(around.filter(|&(nr, nc)| heights[nr][nc] >= heights[r][c]));
            }
        }
    }
    oceans.iter_mut().flatten().filter(|cell| cell.is_empty()).for_each(|cell| cell.push('.'));
    let mut both = grid::cells(rows, cols);
    both.retain(|&(r, c)| oceans[r][c] == "PA");
    Trace {
        panels: vec![
            Panel::new("heights", &heights, &both),
            Panel::new("oceans reached", &oceans, &both),
        ],
        summary: format!(
            "Water reaches the Pacific (P) and the Atlantic (A) from {}.",
            count(both.len(), "cell")
        ),
    }
}
