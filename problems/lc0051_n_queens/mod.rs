//! # 51. N-Queens
//!
//! Each row has one queen. A diagonal is named by row - col or row + col, so three sets say whether
//! a square is attacked.

#[path = "../../tests/cases/lc0051_n_queens.rs"]
mod cases;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn solve_n_queens(n: i32) -> Vec<Vec<String>>,
    limits: [amount(1..=9)],
    answer: ANY_ORDER,
    time: "O(n·n!)",
    oracle: test_every_order_of_columns,
    trace: trace::draw;

    mistakes {
        one_diagonal_only: two_queens_always_attack => r#"[[".Q","Q."]]"#;
        diagonals_share_a_set: four_queens_have_two_mirror_boards => "[]";
        diagonals_not_freed: four_queens_have_two_mirror_boards => "[]";
    }
}

/// Takes the column of the queen in each row.
fn board(queens: &[usize]) -> Vec<String> {
    queens.iter().map(|&col| ".".repeat(col) + "Q" + &".".repeat(queens.len() - 1 - col)).collect()
}

fn test_every_order_of_columns(n: i32) -> Vec<Vec<String>> {
    let mut orders = sequence::every_order(n as usize);
    orders
        .retain(|cols| (0..cols.len()).all(|a| (0..a).all(|b| cols[a].abs_diff(cols[b]) != a - b)));
    orders.iter().map(|cols| board(cols)).collect()
}
