//! Other ways to write a mistake. Only the diagnosis uses them.

use super::near;
use crate::kata::prelude::*;

type Version = fn(Grid) -> i32;

pub const GREEDY: &[Version] = &[greedy_from_every_start];

fn greedy_from_every_start(matrix: Grid) -> i32 {
    let mut best = i32::MAX;
    for start in 0..matrix.len() {
        let mut c = start;
        let mut total = matrix[0][start];
        for row in &matrix[1..] {
            c = near(c, row.len()).min_by_key(|&next| row[next]).unwrap_or(c);
            total += row[c];
        }
        best = best.min(total);
    }
    best
}
