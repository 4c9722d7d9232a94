//! Valid boards, and boards that break one rule in one place.

use crate::kata::prelude::*;

type Board = Vec<Vec<char>>;

pub fn share_a_group((r, c): Cell, (row, col): Cell) -> bool {
    r == row || c == col || (r / 3 == row / 3 && c / 3 == col / 3)
}

/// An empty board, but for one digit in these cells.
pub fn only(digit: char, cells: &[Cell]) -> Board {
    grid::from_fn(9, 9, |r, c| if cells.contains(&(r, c)) { digit } else { '.' })
}

/// A full board whose rows are 1 to 9, each turned left by its own amount.
pub fn turned(turns: [usize; 9]) -> Board {
    grid::from_fn(9, 9, |r, c| digit(turns[r] + c))
}

fn digit(number: usize) -> char {
    char::from(b'1' + (number % 9) as u8)
}

/// What is left is valid, and seldom has a solution.
pub fn blank_the_repeats(rng: &mut Rng, board: Board) -> Board {
    let mut cells = grid::cells(9, 9);
    rng.shuffle(&mut cells);
    let mut kept = grid::filled(9, 9, '.');
    let mut places: [Vec<Cell>; 10] = Default::default();
    for (r, c) in cells {
        let Some(number) = board[r][c].to_digit(10) else { continue };
        let others = &mut places[number as usize];
        if others.iter().all(|&other| !share_a_group((r, c), other)) {
            others.push((r, c));
            kept[r][c] = board[r][c];
        }
    }
    kept
}

pub fn barely_valid_or_not(rng: &mut Rng) -> Vec<Board> {
    let mut boards = Vec::new();
    let cells = grid::cells(9, 9);
    for (at, &cell) in cells.iter().enumerate() {
        for &other in cells[..at].iter().filter(|&&other| share_a_group(cell, other)) {
            boards.push(only(digit(rng.below(9)), &[cell, other]));
        }
    }
    for round in 0..45 {
        let mut board = solved(rng);
        boards.push(board.clone());
        // A swap within one row of a box breaks only columns; its transpose breaks only rows.
        board[round % 9].swap(round % 7, round % 7 / 3 * 3 + (round % 7 + 1) % 3);
        boards.push(grid::from_fn(9, 9, |r, c| board[c][r]));
        boards.push(board);
    }
    boards
}

fn solved(rng: &mut Rng) -> Board {
    let rows = shuffled_in_threes(rng);
    let cols = shuffled_in_threes(rng);
    let first = rng.below(9);
    grid::from_fn(9, 9, |r, c| digit(first + rows[r] * 3 + rows[r] / 3 + cols[c]))
}

/// An order of the rows or columns that keeps each box together.
fn shuffled_in_threes(rng: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut bands);
    for band in &mut bands {
        rng.shuffle(band);
    }
    bands.concat()
}
