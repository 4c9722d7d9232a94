//! The cheapest cost from each cell down, and the path behind it.

use super::full_table;
use crate::kata::prelude::*;

pub fn draw(triangle: Grid) -> Trace {
    let cost = full_table::Solution::costs(&triangle);
    let cheaper_child = |&(r, c): &Cell| {
        cost.get(r + 1).map(|below| (r + 1, if below[c] <= below[c + 1] { c } else { c + 1 }))
    };
    let path: Vec<Cell> = std::iter::successors(Some((0, 0)), cheaper_child).collect();
    Trace {
        summary: format!("From the top, {}.", Trace::sum(&triangle, &path)),
        panels: vec![
            Panel::new("triangle", &triangle, &path),
            Panel::new("dp: minimum sum to the last row", &cost, &path),
        ],
    }
}
