//! Each island by its number, with the cell where the scan first met it.

use crate::kata::prelude::*;

pub fn draw(map: Vec<Vec<char>>) -> Trace {
    let mut labels = grid::filled(map.len(), map[0].len(), ".".to_string());
    let (mut firsts, mut sizes) = (Vec::new(), Vec::new());
    for first in grid::cells(map.len(), map[0].len()) {
        let (mut stack, mut size) = (vec![first], 0);
        while let Some((r, c)) = stack.pop() {
            if map[r][c] == '1' && labels[r][c] == "." {
                labels[r][c] = (firsts.len() + 1).to_string();
                size += 1;
                stack.extend(graphs::beside(&map, (r, c)));
            }
        }
        if size > 0 {
            firsts.push(first);
            sizes.push(size);
        }
    }
    Trace {
        panels: vec![
            Panel::new("grid", &map, &firsts),
            Panel::new("sunk by flood", &labels, &firsts),
        ],
        summary: match sizes.len() {
            0 => "There is no land, so no flood starts.".into(),
            n => format!("{}. Cells in each: {}.", count(n, "island"), abridge(sizes)),
        },
    }
}
