//! Recipes, constraints and inputs that the grid problems share.

use std::ops::RangeInclusive;

use super::rng::Rng;
use super::within;
use crate::kata::text::count;

pub type Grid = Vec<Vec<i32>>;
/// A row and a column.
pub type Cell = (usize, usize);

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

/// Every pair of sides from 1 to `max_side`.
pub fn shapes(max_side: usize) -> Vec<(usize, usize)> {
    from_fn(max_side, max_side, |r, c| (r + 1, c + 1)).concat()
}

/// The grid turned upside down and back to front, so that start and goal change places.
pub fn half_turn(grid: Grid) -> Grid {
    grid.into_iter().rev().map(|row| row.into_iter().rev().collect()).collect()
}

/// Every grid of one shape over a few values.
pub fn exhaustive(rows: usize, cols: usize, values: &[i32]) -> Vec<Grid> {
    let digit = |code: usize, place: usize| code / values.len().pow(place as u32) % values.len();
    let codes = 0..values.len().pow((rows * cols) as u32);
    codes.map(|code| from_fn(rows, cols, |r, c| values[digit(code, r * cols + c)])).collect()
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

/// The constraints on a rectangular grid, and the inputs that follow from them.
pub struct GridLimits {
    pub name: &'static str,
    pub max_side: usize,
    pub values: RangeInclusive<i32>,
}

impl GridLimits {
    pub fn check(&self, grid: &[Vec<i32>]) -> Result<(), String> {
        self.check_shape(grid)?;
        self.check_values(grid)
    }

    pub fn check_shape<T>(&self, grid: &[Vec<T>]) -> Result<(), String> {
        let name = self.name;
        within(format_args!("the number of rows in {name}"), grid.len(), 1..=self.max_side)?;
        let cols = grid[0].len();
        within(format_args!("the length of {name}[0]"), cols, 1..=self.max_side)?;
        match grid.iter().position(|row| row.len() != cols) {
            None => Ok(()),
            Some(r) => Err(format!(
                "{name}[{r}] has {} and {name}[0] has {cols}, but all rows must be the same length",
                count(grid[r].len(), "value")
            )),
        }
    }

    pub fn check_values(&self, grid: &[Vec<i32>]) -> Result<(), String> {
        for (r, row) in grid.iter().enumerate() {
            if let Some(c) = row.iter().position(|value| !self.values.contains(value)) {
                return within(format!("{}[{r}][{c}]", self.name), row[c], self.values.clone());
            }
        }
        Ok(())
    }

    /// Every tiny grid over `few_values`, every shape to 6×6 at random, and winding corridors.
    pub fn small(&self, rng: &mut Rng, few_values: &[i32]) -> Vec<Grid> {
        let mut grids = Vec::new();
        for (rows, cols) in shapes(6) {
            if rows.max(cols) <= 4 && few_values.len().saturating_pow((rows * cols) as u32) <= 729 {
                grids.extend(exhaustive(rows, cols, few_values));
            }
            for _ in 0..3 {
                grids.extend(self.random(rng, rows, cols));
            }
        }
        // Following the corridor would pay, if steps up or left were allowed.
        let (low, high) = (*self.values.start(), *self.values.end());
        let is_wall = |r: usize, c: usize| r == 1 && c != 4 || r == 3 && c != 0;
        for (wall, floor) in [(low, high), (high, low)] {
            grids.push(from_fn(5, 5, |r, c| if is_wall(r, c) { wall } else { floor }));
            grids.push(from_fn(5, 5, |r, c| if is_wall(c, r) { wall } else { floor }));
        }
        grids
    }

    /// The longest row, the longest column and the full size at extreme values, and random grids.
    pub fn large(&self, rng: &mut Rng) -> Vec<Grid> {
        let side = self.max_side;
        let mut flat_values = vec![*self.values.start(), self.nearest(0), *self.values.end()];
        flat_values.dedup();
        let mut grids = Vec::new();
        for (rows, cols) in [(side, side), (1, side), (side, 1)] {
            grids.extend(flat_values.iter().map(|&value| filled(rows, cols, value)));
            grids.push(from_fn(rows, cols, |_, _| rng.range(self.values.clone())));
        }
        for (rows, cols) in [(2, side), (side, 3), (9, 14), (14, 9), (12, 12), (33, 33)] {
            grids.extend(self.random(rng, rows, cols));
        }
        grids
    }

    /// For a problem on n×n grids: random ones of every side up to 7.
    pub fn small_squares(&self, rng: &mut Rng) -> Vec<Grid> {
        (0..84).flat_map(|round| self.random(rng, 1 + round % 7, 1 + round % 7)).collect()
    }

    /// For a problem on n×n grids: those of `large` that are square.
    pub fn large_squares(&self, rng: &mut Rng) -> Vec<Grid> {
        let (mut grids, side) = (self.large(rng), self.max_side);
        grids.retain(|grid| grid.len() == grid[0].len());
        // Every partial sum is -1, from one end or the other, which a memo may take for "unset".
        for end in [0, side - 1] {
            grids.push(from_fn(side, side, |r, _| self.nearest(-i32::from(r == end))));
        }
        grids
    }

    /// One grid each of values near zero, any values, mostly the lowest and mostly the highest.
    fn random(&self, rng: &mut Rng, rows: usize, cols: usize) -> [Grid; 4] {
        let (low, high) = (*self.values.start(), *self.values.end());
        [
            from_fn(rows, cols, |_, _| rng.range(self.nearest(-9)..=self.nearest(9))),
            from_fn(rows, cols, |_, _| rng.range(low..=high)),
            from_fn(rows, cols, |_, _| if rng.chance(75) { low } else { rng.range(low..=high) }),
            from_fn(rows, cols, |_, _| if rng.chance(75) { high } else { rng.range(low..=high) }),
        ]
    }

    fn nearest(&self, value: i32) -> i32 {
        value.clamp(*self.values.start(), *self.values.end())
    }
}
