//! The three sets that each digit is looked up in, as far as the first repeat.

use crate::kata::prelude::*;

pub fn draw(board: Vec<Vec<char>>) -> Trace {
    let mut steps = Steps::new("seen before the cell", &["cell", "digit", "row", "column", "box"]);
    let mut seen: [[String; 9]; 3] = Default::default();
    let mut marked = Vec::new();
    let mut summary = "No set ever holds the new digit, so the board is valid.".to_string();
    for (r, c) in grid::cells(9, 9) {
        let digit = board[r][c];
        if digit == '.' {
            continue;
        }
        let groups = [r, c, r / 3 * 3 + c / 3];
        let sets = [0, 1, 2].map(|kind| format!("{{{}}}", seen[kind][groups[kind]]));
        steps.add(&[&format!("({r},{c})"), &digit, &sets[0], &sets[1], &sets[2]]);
        if let Some(kind) = sets.iter().position(|set| set.contains(digit)) {
            let name = ["row", "column", "box"][kind];
            summary = format!("The {digit} at ({r},{c}) is already in {name} {}.", groups[kind]);
            marked.push((r, c));
            break;
        }
        for (kind, group) in groups.into_iter().enumerate() {
            seen[kind][group].push(digit);
        }
    }
    Trace { panels: vec![Panel::new("board", &board, &marked), steps.panel()], summary }
}
