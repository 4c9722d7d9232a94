//! The time at which each cell is popped, and the path to the last.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use crate::kata::prelude::*;

pub fn draw(heights: Grid) -> Trace {
    let n = heights.len();
    let goal = (n - 1, n - 1);
    let mut times = grid::filled(n, n, ".".to_string());
    let mut came_from: HashMap<Cell, Option<Cell>> = HashMap::from([((0, 0), None)]);
    let mut heap = BinaryHeap::from([Reverse((heights[0][0], (0, 0)))]);
    while let Some(Reverse((time, cell))) = heap.pop() {
        times[cell.0][cell.1] = time.to_string();
        if cell == goal {
            break;
        }
        for (r, c) in graphs::beside(&heights, cell) {
            came_from.entry((r, c)).or_insert_with(|| {
                heap.push(Reverse((time.max(heights[r][c]), (r, c))));
                Some(cell)
            });
        }
    }
    let path: Vec<Cell> = std::iter::successors(Some(goal), |cell| came_from[cell]).collect();
    Trace {
        panels: vec![
            Panel::new("grid", &heights, &path),
            Panel::new("time when popped", &times, &path),
        ],
        summary: format!("The highest cell on the marked path is {}.", times[n - 1][n - 1]),
    }
}
