//! Recipes and inputs that the grid problems share.

use std::ops::RangeInclusive;

pub use crate::kata::inputs::shapes;
use crate::kata::rng::Rng;
pub use crate::kata::value::grid::{Cell, Grid};

/// What a cell may hold.
pub type Values = RangeInclusive<i32>;

pub fn filled<T: Clone>(rows: usize, cols: usize, value: T) -> Vec<Vec<T>> {
    vec![vec![value; cols]; rows]
}

pub fn from_fn<T>(rows: usize, cols: usize, mut at: impl FnMut(usize, usize) -> T) -> Vec<Vec<T>> {
    // One copy of the loops serves every caller, which keeps the test build quick.
    fn build<T>(rows: usize, cols: usize, at: &mut dyn FnMut(usize, usize) -> T) -> Vec<Vec<T>> {
        (0..rows).map(|r| (0..cols).map(|c| at(r, c)).collect()).collect()
    }
    build(rows, cols, &mut at)
}

/// Every cell, row after row.
pub fn cells(rows: usize, cols: usize) -> Vec<Cell> {
    from_fn(rows, cols, |r, c| (r, c)).concat()
}

/// The grid turned upside down and back to front, so that start and goal change places.
pub fn half_turn(grid: Grid) -> Grid {
    grid.into_iter().rev().map(|row| row.into_iter().rev().collect()).collect()
}

/// Every grid of one shape over a few values.
pub fn exhaustive(rows: usize, cols: usize, values: &[i32]) -> Vec<Grid> {
    let base = values.len();
    let mut grids = Vec::new();
    // Each cell is one digit of `code`.
    for code in 0..base.pow((rows * cols) as u32) {
        grids.push(from_fn(rows, cols, |r, c| {
            values[code / base.pow((r * cols + c) as u32) % base]
        }));
    }
    grids
}

/// Every path of steps right and down from the first cell to the last, for brute-force oracles.
pub fn every_path(rows: usize, cols: usize) -> Vec<Vec<Cell>> {
    let mut paths = Vec::new();
    let mut unfinished = vec![vec![(0, 0)]];
    while let Some(path) = unfinished.pop() {
        let (r, c) = path[path.len() - 1];
        for next in [(r + 1, c), (r, c + 1)] {
            if next.0 < rows && next.1 < cols {
                unfinished.push([&path[..], &[next]].concat());
            }
        }
        if (r + 1, c + 1) == (rows, cols) {
            paths.push(path);
        }
    }
    paths
}

/// What `matrix` limits leave out of the small inputs: every tiny grid over `few_values`, every
/// shape to 6×6 at random, and winding corridors.
pub fn small_inputs(rng: &mut Rng, values: Values, few_values: &[i32]) -> Vec<Grid> {
    let mut grids = Vec::new();
    for (rows, cols) in shapes(6) {
        if rows.max(cols) <= 4 && few_values.len().saturating_pow((rows * cols) as u32) <= 729 {
            grids.extend(exhaustive(rows, cols, few_values));
        }
        // The limits give plenty of random grids up to 4×4.
        for _ in 0..if rows.max(cols) <= 4 { 1 } else { 3 } {
            grids.extend(random(rng, rows, cols, &values));
        }
    }
    // Following the corridor would pay, if steps up or left were allowed.
    let (low, high) = values.into_inner();
    for (wall, floor) in [(low, high), (high, low)] {
        grids.push(from_fn(5, 5, |r, c| if is_wall(r, c) { wall } else { floor }));
        grids.push(from_fn(5, 5, |r, c| if is_wall(c, r) { wall } else { floor }));
    }
    grids
}

/// The two walls that make a 5×5 grid one winding corridor.
fn is_wall(r: usize, c: usize) -> bool {
    r == 1 && c != 4 || r == 3 && c != 0
}

/// What they leave out of the large ones: the longest row and column of one value, the full size
/// of zeros, and thin and middling grids at random.
pub fn large_inputs(rng: &mut Rng, side: usize, values: Values) -> Vec<Grid> {
    let mut flat_values = vec![*values.start(), *values.end()];
    let mut grids = Vec::new();
    if *values.start() < 0 {
        flat_values.push(0);
        grids.push(filled(side, side, 0));
    }
    for value in flat_values {
        grids.extend([filled(1, side, value), filled(side, 1, value)]);
    }
    for (rows, cols) in [(2, side), (side, 3), (9, 14), (14, 9), (12, 12), (33, 33)] {
        grids.extend(random(rng, rows, cols, &values));
    }
    grids
}

/// For a problem on n×n grids: random ones of every side up to 7.
pub fn small_squares(rng: &mut Rng, values: Values) -> Vec<Grid> {
    (0..84).flat_map(|round| random(rng, 1 + round % 7, 1 + round % 7, &values)).collect()
}

/// For a problem on n×n grids with negative values: those of `large_inputs` that are square.
pub fn large_squares(rng: &mut Rng, side: usize, values: Values) -> Vec<Grid> {
    let mut grids = large_inputs(rng, side, values);
    grids.retain(|grid| grid.len() == grid[0].len());
    // Every partial sum is -1, from one end or the other, which a memo may take for "unset".
    for end in [0, side - 1] {
        grids.push(from_fn(side, side, |r, _| -i32::from(r == end)));
    }
    grids
}

/// One grid each of values near zero, any values, mostly the lowest and mostly the highest.
fn random(rng: &mut Rng, rows: usize, cols: usize, values: &Values) -> [Grid; 4] {
    let low = *values.start();
    let high = *values.end();
    [
        from_fn(rows, cols, |_, _| rng.range(low.max(-9)..=high.min(9))),
        from_fn(rows, cols, |_, _| rng.range(low..=high)),
        from_fn(rows, cols, |_, _| if rng.chance(75) { low } else { rng.range(low..=high) }),
        from_fn(rows, cols, |_, _| if rng.chance(75) { high } else { rng.range(low..=high) }),
    ]
}
