//! Each middle index, and the cell that it stands for.

use crate::kata::prelude::*;

pub fn draw(matrix: Vec<Vec<i32>>, target: i32) -> Trace {
    let cols = matrix[0].len();
    let headings = ["range", "mid", "cell", "value"];
    let mut steps = Steps::new(&format!("cell = (mid // {cols}, mid % {cols})"), &headings);
    let mut range = 0..matrix.len() * cols;
    let mut read = Vec::new();
    let mut summary = format!("The range is empty, so {target} is absent.");
    while !range.is_empty() {
        let mid = (range.start + range.end - 1) / 2;
        let r = mid / cols;
        let c = mid % cols;
        let value = matrix[r][c];
        read.push((r, c));
        let ends = format!("{} to {}", range.start, range.end - 1);
        steps.add(&[&ends, &mid, &format!("({r},{c})"), &value]);
        if value == target {
            summary = format!("{target} is in row {r}, column {c}.");
            break;
        }
        if value < target {
            range.start = mid + 1;
        } else {
            range.end = mid;
        }
    }
    Trace { panels: vec![Panel::new("cells read", &matrix, &read), steps.panel()], summary }
}
