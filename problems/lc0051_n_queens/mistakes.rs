//! Wrong versions of LC 51. The note gives the reason for each.

use std::collections::BTreeSet;

use super::board;

/// A line that a queen attacks, by the set that holds it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Line {
    Column(i32),
    Diagonal(i32),
    AntiDiagonal(i32),
}

use Line::{AntiDiagonal, Column, Diagonal};

type Lines = fn(i32, i32) -> Vec<Line>;

/// Forgets the diagonals that go down to the left.
pub fn one_diagonal_only(n: i32) -> Vec<Vec<String>> {
    let lines: Lines = |row, col| vec![Column(col), Diagonal(row - col)]; // Wrong: no `row + col`.
    solve(n, lines, lines)
}

/// Keeps both kinds of diagonal in one set.
pub fn diagonals_share_a_set(n: i32) -> Vec<Vec<String>> {
    // Wrong: one queen's sum may equal another's difference.
    let lines: Lines = |row, col| vec![Column(col), Diagonal(row - col), Diagonal(row + col)];
    solve(n, lines, lines)
}

/// Takes a queen back, and frees only her column.
pub fn diagonals_not_freed(n: i32) -> Vec<Vec<String>> {
    let lines: Lines = |row, col| vec![Column(col), Diagonal(row - col), AntiDiagonal(row + col)];
    solve(n, lines, |_, col| vec![Column(col)]) // Wrong: her diagonals stay attacked.
}

/// The solution, with the lines that placing a queen takes, and that removing her frees.
fn solve(n: i32, takes: Lines, frees: Lines) -> Vec<Vec<String>> {
    let mut search = Search { n, takes, frees, taken: BTreeSet::new(), boards: Vec::new() };
    search.backtrack(&mut Vec::new());
    search.boards
}

struct Search {
    n: i32,
    takes: Lines,
    frees: Lines,
    taken: BTreeSet<Line>,
    boards: Vec<Vec<String>>,
}

impl Search {
    fn backtrack(&mut self, queens: &mut Vec<usize>) {
        let row = queens.len() as i32;
        if row == self.n {
            self.boards.push(board(queens));
            return;
        }
        for col in 0..self.n {
            let lines = (self.takes)(row, col);
            if lines.iter().any(|line| self.taken.contains(line)) {
                continue;
            }
            self.taken.extend(lines);
            queens.push(col as usize);
            self.backtrack(queens);
            queens.pop();
            for line in (self.frees)(row, col) {
                self.taken.remove(&line);
            }
        }
    }
}
