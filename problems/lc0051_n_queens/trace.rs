//! The tree of calls, with the safe squares of each row, and the first board found.

use super::board;
use crate::kata::prelude::*;

pub fn draw(n: i32) -> Trace {
    let n = n as usize;
    let mut steps = Steps::new("calls", &["queens' columns", "safe in the next row"]);
    let mut calls = vec![Vec::new()];
    let mut boards = Vec::new();
    let mut made = 0;
    while let Some(queens) = calls.pop() {
        let safe: Vec<usize> = (0..n).filter(|&col| is_safe(&queens, col)).collect();
        let next = match safe.len() {
            0 if queens.len() == n => "found".into(),
            0 => "dead end".into(),
            _ => brief(&safe),
        };
        steps.add(&[&("· ".repeat(queens.len()) + &brief(&queens)), &next]);
        made += 1;
        if queens.len() == n {
            boards.push(board(&queens));
        }
        calls.extend(safe.iter().rev().map(|&col| [&queens[..], &[col]].concat()));
    }
    let mut panels = vec![steps.panel()];
    if let Some(first) = boards.first() {
        panels.push(Panel::lines("first board", first.clone()));
    }
    let summary = format!("{} in {}.", count(boards.len(), "board"), count(made, "call"));
    Trace { panels, summary }
}

fn is_safe(queens: &[usize], col: usize) -> bool {
    let mut above = (1..).zip(queens.iter().rev());
    above.all(|(rows_up, &other)| other != col && other.abs_diff(col) != rows_up)
}
