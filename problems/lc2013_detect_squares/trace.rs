//! For each query, the points on its diagonals and the three counts that are multiplied.

use crate::kata::prelude::*;

use std::collections::BTreeMap;

pub fn draw(calls: Vec<Call>) -> Trace {
    let headings = ["query", "opposite", "other corners", "copies"];
    let mut steps = Steps::new("squares by opposite corner", &headings);
    let mut counts = BTreeMap::new();
    let mut answers = Vec::new();
    for call in &calls[1..] {
        let point: Vec<i32> = call.argument(0);
        if call.method == "add" {
            *counts.entry([point[0], point[1]]).or_insert(0) += 1;
            continue;
        }
        let mut total = 0;
        for (&[x, y], copies) in &counts {
            if x != point[0] && x.abs_diff(point[0]) == y.abs_diff(point[1]) {
                let corners = [[x, point[1]], [point[0], y]];
                let [row, column] = corners.map(|corner| *counts.get(&corner).unwrap_or(&0));
                let others = corners.map(|corner| brief(&corner)).join(" ");
                let product = format!("{copies} × {row} × {column}");
                steps.add(&[&brief(&point), &brief(&[x, y]), &others, &product]);
                total += copies * row * column;
            }
        }
        answers.push(total);
    }
    Trace { panels: vec![steps.panel()], summary: format!("The queries give {}.", brief(&answers)) }
}
