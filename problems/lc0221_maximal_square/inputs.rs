//! Grids with large squares of ones, written as characters.

use crate::kata::prelude::*;

pub fn chars(digits: Grid) -> Vec<Vec<char>> {
    grid::from_fn(digits.len(), digits[0].len(), |r, c| if digits[r][c] == 1 { '1' } else { '0' })
}

pub fn small(rng: &mut Rng) -> Vec<Vec<Vec<char>>> {
    squares::small_inputs(rng).into_iter().map(chars).collect()
}

pub fn large(rng: &mut Rng) -> Vec<Vec<Vec<char>>> {
    squares::large_inputs(rng).into_iter().map(chars).collect()
}
