//! # 221. Maximal Square
//!
//! A square can grow only as far as the smallest of the three squares that touch its corner.

#[path = "../../tests/cases/lc0221_maximal_square.rs"]
mod cases;
mod full_table;
pub mod mistakes;
mod solution;
mod spellings;

use crate::kata::prelude::*;

problem! {
    fn maximal_square(matrix: Vec<Vec<char>>) -> i32,
    limits: [matrix(1..=300, letter("01"))],
    second_version: full_table::Solution::maximal_square,
    oracle: try_every_square,
    small_inputs: |rng| squares::small_inputs(rng).into_iter().map(chars).collect(),
    large_inputs: |rng| squares::large_inputs(rng).into_iter().map(chars).collect(),
    trace: |matrix: Vec<Vec<char>>| trace(&matrix);

    mistakes {
        max_for_min: two_in_a_row_are_not_a_square => 4, spellings::MAX;
        no_diagonal: missing_corner_spoils_the_square => 4;
        area_as_state: side_three_has_area_nine => 25, spellings::AREA, spellings::UNSQUARED;
        edges_mishandled: lone_one_on_the_edge_counts => 0, spellings::EDGES;
        side_for_area: answer_is_the_area => 2, spellings::UNSQUARED;
        stale_side: zero_ends_the_square_above_it => 4;
    }
}

fn try_every_square(matrix: Vec<Vec<char>>) -> i32 {
    squares::every_solid_side(&digits(&matrix)).into_iter().fold(0, i32::max).pow(2)
}

fn chars(digits: Grid) -> Vec<Vec<char>> {
    grid::from_fn(digits.len(), digits[0].len(), |r, c| if digits[r][c] == 1 { '1' } else { '0' })
}

fn digits(matrix: &[Vec<char>]) -> Grid {
    grid::from_fn(matrix.len(), matrix[0].len(), |r, c| i32::from(matrix[r][c] == '1'))
}

fn trace(matrix: &[Vec<char>]) -> Trace {
    let sides = full_table::Solution::sides(matrix);
    let cells = grid::cells(matrix.len(), matrix[0].len());
    let (bottom, right) =
        cells.into_iter().rev().max_by_key(|&(r, c)| sides[r][c]).unwrap_or_default();
    let side = sides[bottom][right] as usize;
    let square =
        grid::from_fn(side, side, |r, c| (bottom + 1 - side + r, right + 1 - side + c)).concat();
    Trace {
        panels: vec![
            Panel::new("matrix", matrix, &square),
            Panel::new("side of the square ending here", &sides, &square),
        ],
        summary: match side {
            0 => "No cell holds a 1, so the area is 0.".into(),
            _ => format!(
                "The largest side is {side}, ending at ({bottom},{right}), so the area is {}.",
                side * side
            ),
        },
    }
}
