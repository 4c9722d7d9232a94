//! Each island by its number, with the cell where its DFS starts.

use crate::kata::prelude::*;

pub fn draw(map: Vec<Vec<char>>) -> Trace {
    let mut labels = grid::filled(map.len(), map[0].len(), ".".to_string());
    let mut starts = Vec::new();
    for (row, col) in grid::cells(map.len(), map[0].len()) {
        if map[row][col] != '1' || labels[row][col] != "." {
            continue;
        }
        starts.push((row, col));
        let mut stack = vec![(row, col)];
        while let Some((r, c)) = stack.pop() {
            if map[r][c] == '1' && labels[r][c] == "." {
                labels[r][c] = starts.len().to_string();
                stack.extend(graphs::beside(&map, (r, c)));
            }
        }
    }
    let cells = abridge(starts.iter().map(|(r, c)| format!("({r},{c})")));
    Trace {
        panels: vec![
            Panel::new("grid", &map, &starts),
            Panel::new("island number", &labels, &starts),
        ],
        summary: match starts.len() {
            0 => "There is no land, so no DFS starts.".into(),
            islands => format!("DFS starts at {cells}: {}.", count(islands, "island")),
        },
    }
}
