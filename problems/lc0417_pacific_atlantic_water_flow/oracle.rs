//! The statement taken literally: the water runs down from every cell.

use crate::kata::prelude::*;

/// Finds where the water from each cell can go, from a table of all paths.
pub fn follow_the_water_down(heights: Grid) -> Grid {
    let (rows, cols) = (heights.len(), heights[0].len());
    let (cells, id) = (grid::cells(rows, cols), |(r, c): Cell| r * cols + c);
    let mut flows = Grid::new();
    for &(r, c) in &cells {
        let lower = graphs::beside(&heights, (r, c))
            .into_iter()
            .filter(|to| heights[to.0][to.1] <= heights[r][c]);
        flows.extend(lower.map(|to| vec![id((r, c)) as i32, id(to) as i32]));
    }
    let distance = graphs::distances(cells.len(), &flows, graphs::Kind::Directed);
    let reaches = |from: Cell, (row, col): Cell| {
        cells.iter().any(|&to| (to.0 == row || to.1 == col) && distance[id(from)][id(to)].is_some())
    };
    let both =
        cells.iter().filter(|&&from| reaches(from, (0, 0)) && reaches(from, (rows - 1, cols - 1)));
    both.map(|&(r, c)| vec![r as i32, c as i32]).collect()
}
