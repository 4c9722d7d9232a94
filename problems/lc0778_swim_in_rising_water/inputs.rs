//! Grids whose low cells form a maze, so that the best path goes in every direction.

use crate::kata::prelude::*;

pub fn each_height_once(heights: Grid) -> Result<(), String> {
    let mut sorted = heights.concat();
    sorted.sort_unstable();
    let is_each_once = (0..).zip(sorted).all(|(rank, height)| rank == height);
    require(is_each_once, "grid must hold each of 0 to n² - 1 once")
}

/// Replaces each height by its rank. Ties are broken at random.
pub fn ranked(rng: &mut Rng, mut heights: Grid) -> Grid {
    let mut cells = grid::cells(heights.len(), heights[0].len());
    rng.shuffle(&mut cells);
    cells.sort_by_key(|&(r, c)| heights[r][c]);
    for (rank, (r, c)) in (0..).zip(cells) {
        heights[r][c] = rank;
    }
    heights
}

pub fn small_mazes(rng: &mut Rng) -> Vec<Grid> {
    (0..200).map(|round| maze(rng, 3 + round % 4 * 2)).collect()
}

/// Two corridors, a maze, and an open grid whose goal is walled in by the two highest cells.
pub fn large_mazes(rng: &mut Rng) -> Vec<Grid> {
    let by_rows = grid::from_fn(49, 49, |r, c| i32::from(!graphs::is_on_snake(49, (r, c))));
    let by_columns = grid::from_fn(49, 49, |r, c| by_rows[c][r]);
    let walled = grid::from_fn(50, 50, |r, c| i32::from(r + c == 97));
    vec![ranked(rng, by_rows), ranked(rng, by_columns), ranked(rng, walled), maze(rng, 49)]
}

/// A random DFS digs through the cells with even coordinates, so `n` must be odd.
fn maze(rng: &mut Rng, n: usize) -> Grid {
    let mut walls = grid::filled(n, n, 1);
    let junctions = grid::filled(n / 2 + 1, n / 2 + 1, ());
    let mut stack = vec![((0, 0), (0, 0))];
    while let Some(((r, c), from)) = stack.pop() {
        if walls[2 * r][2 * c] == 1 {
            walls[2 * r][2 * c] = 0;
            walls[r + from.0][c + from.1] = 0;
            let mut around = graphs::beside(&junctions, (r, c));
            rng.shuffle(&mut around);
            stack.extend(around.into_iter().map(|next| (next, (r, c))));
        }
    }
    ranked(rng, walls)
}
