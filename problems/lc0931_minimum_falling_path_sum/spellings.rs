//! Other ways to write each mistake. Only the diagnosis uses them.

use super::mistakes::*;
use super::near;
use crate::kata::prelude::grid::Grid;

type Version = fn(Vec<Vec<i32>>) -> i32;

pub const WRAPPING: &[Version] = &[|m| fall(&m, |above| (above[above.len() - 1], above, above[0]))];

pub const OVERWRITTEN: &[Version] = &[|m| overwritten_row(after_zeros(m))];

/// Starts from a row of zeros, so that the first real row is overwritten too.
fn after_zeros(mut matrix: Grid) -> Grid {
    matrix.insert(0, vec![0; matrix.len()]);
    matrix
}

pub const GREEDY: &[Version] = &[
    |m| greedy_from_every_start(&m, |_, next| next),
    |m| greedy_from_every_start(&m, |c, next| usize::from(next != c)),
];

/// `tie` ranks the next column, given the current one.
fn greedy_from_every_start(matrix: &Grid, tie: fn(usize, usize) -> usize) -> i32 {
    let from = |start: usize| {
        let step = |(c, total): (usize, i32), row: &Vec<i32>| {
            let next =
                near(c, row.len()).min_by_key(|&next| (row[next], tie(c, next))).unwrap_or(c);
            (next, total + row[next])
        };
        matrix[1..].iter().fold((start, matrix[0][start]), step).1
    };
    (0..matrix.len()).map(from).fold(i32::MAX, i32::min)
}
