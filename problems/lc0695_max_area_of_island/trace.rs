//! What the DFS call on each land cell returns.

use crate::kata::prelude::*;

pub fn draw(map: Grid) -> Trace {
    let mut land = map.clone();
    let mut returned = grid::filled(map.len(), map[0].len(), ".".to_string());
    let mut starts = Vec::new();
    let mut areas = Vec::new();
    for (r, c) in grid::cells(map.len(), map[0].len()) {
        if land[r][c] == 1 {
            starts.push((r, c));
            areas.push(area(&mut land, (r, c), &mut returned));
        }
    }
    let summary = match areas.iter().max() {
        Some(best) => format!("The areas are {}, and the largest is {best}.", brief(&areas)),
        None => "There is no land, so the answer is 0.".into(),
    };
    let panels =
        vec![Panel::new("grid", &map, &starts), Panel::new("dfs returns", &returned, &starts)];
    Trace { panels, summary }
}

fn area(land: &mut Grid, (r, c): Cell, returned: &mut [Vec<String>]) -> i32 {
    if land[r][c] == 0 {
        return 0;
    }
    land[r][c] = 0;
    let mut total = 1;
    for cell in graphs::beside(land, (r, c)) {
        total += area(land, cell, returned);
    }
    returned[r][c] = total.to_string();
    total
}
