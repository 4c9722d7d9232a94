//! The cheapest cost to reach each cell, and the path behind it.

use super::full_table;
use crate::kata::prelude::*;

pub fn draw(prices: Grid) -> Trace {
    let cost = full_table::Solution::costs(&prices);
    let came_from = |&(r, c): &Cell| {
        let entries = [r.checked_sub(1).map(|r| (r, c)), c.checked_sub(1).map(|c| (r, c))];
        entries.into_iter().flatten().min_by_key(|&(r, c)| cost[r][c])
    };
    let goal = (cost.len() - 1, cost[0].len() - 1);
    let mut path: Vec<Cell> = std::iter::successors(Some(goal), came_from).collect();
    path.reverse();
    Trace {
        summary: format!("Go {}: {}.", Trace::moves(&path), Trace::sum(&prices, &path)),
        panels: vec![
            Panel::new("grid", &prices, &path),
            Panel::new("dp: minimum sum to each cell", &cost, &path),
        ],
    }
}
