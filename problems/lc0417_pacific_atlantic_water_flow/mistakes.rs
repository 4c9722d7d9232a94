//! Wrong versions of LC 417. The note gives the reason for each.

use crate::kata::prelude::*;

/// Fills a table for each ocean, from the two neighbours on that ocean's side.
pub fn two_direction_dp(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let from_top_left = |heights: &Grid| {
        let mut drains = grid::filled(heights.len(), heights[0].len(), true);
        for r in 1..heights.len() {
            for c in 1..heights[0].len() {
                // Wrong: water may also leave down or to the right, and turn later.
                let exits = [(r - 1, c), (r, c - 1)];
                drains[r][c] =
                    exits.iter().any(|&(a, b)| drains[a][b] && heights[a][b] <= heights[r][c]);
            }
        }
        drains
    };
    let (rows, cols) = (heights.len(), heights[0].len());
    let (pacific, turned) = (from_top_left(&heights), from_top_left(&grid::half_turn(heights)));
    cells_where(rows, cols, |(r, c)| pacific[r][c] && turned[rows - 1 - r][cols - 1 - c])
}

/// Climbs only to higher ground.
pub fn strictly_higher(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    from_both_oceans(&heights, |here, next| next > here) // Wrong: water crosses level ground too.
}

/// Starts at the oceans, but keeps the comparison of the statement.
pub fn searches_downhill(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    from_both_oceans(&heights, |here, next| next <= here) // Wrong: this walks against the flow.
}

/// Follows the water from each cell in turn.
pub fn search_from_every_cell(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let (rows, cols) = (heights.len(), heights[0].len());
    cells_where(rows, cols, |start| {
        // Wrong: learns nothing from the searches before it.
        let wet = search(&heights, vec![start], |here, next| next <= here);
        let touches = |(r, c): Cell| wet[r].contains(&true) || wet.iter().any(|row| row[c]);
        touches((0, 0)) && touches((rows - 1, cols - 1))
    })
}

fn from_both_oceans(heights: &Grid, can_step: fn(i32, i32) -> bool) -> Grid {
    let (rows, cols) = (heights.len(), heights[0].len());
    let [pacific, atlantic] = [(0, 0), (rows - 1, cols - 1)].map(|(row, col)| {
        let mut border = grid::cells(rows, cols);
        border.retain(|&(r, c)| r == row || c == col);
        search(heights, border, can_step)
    });
    cells_where(rows, cols, |(r, c)| pacific[r][c] && atlantic[r][c])
}

fn search(heights: &Grid, mut stack: Vec<Cell>, can_step: fn(i32, i32) -> bool) -> Vec<Vec<bool>> {
    let mut reached = grid::filled(heights.len(), heights[0].len(), false);
    while let Some((r, c)) = stack.pop() {
        step();
        if !std::mem::replace(&mut reached[r][c], true) {
            let around = graphs::beside(heights, (r, c)).into_iter();
            stack.extend(around.filter(|&(nr, nc)| can_step(heights[r][c], heights[nr][nc])));
        }
    }
    reached
}

fn cells_where(rows: usize, cols: usize, is_kept: impl Fn(Cell) -> bool) -> Grid {
    let kept = grid::cells(rows, cols).into_iter().filter(|&cell| is_kept(cell));
    kept.map(|(r, c)| vec![r as i32, c as i32]).collect()
}
