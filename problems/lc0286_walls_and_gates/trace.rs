//! The first two BFS levels, and the end.

use crate::kata::prelude::*;

use super::ROOM;

pub fn draw(mut rooms: Grid) -> Trace {
    let mut level = grid::cells(rooms.len(), rooms[0].len());
    level.retain(|&(r, c)| rooms[r][c] == 0);
    let mut panels = Vec::new();
    let mut distance = 0;
    while !level.is_empty() {
        if distance < 2 {
            panels.push(panel(&format!("level {distance}"), &rooms, &level));
        }
        distance += 1;
        for cell in std::mem::take(&mut level) {
            for (r, c) in graphs::beside(&rooms, cell) {
                if rooms[r][c] == ROOM {
                    rooms[r][c] = distance;
                    level.push((r, c));
                }
            }
        }
    }
    panels.push(panel("at the end", &rooms, &[]));
    let unreached = count(rooms.iter().flatten().filter(|&&cell| cell == ROOM).count(), "room");
    let summary =
        format!("# is a wall, and . is an unfilled room. BFS leaves {unreached} unfilled.");
    Trace { panels, summary }
}

fn panel(title: &str, rooms: &Grid, marked: &[Cell]) -> Panel {
    let labels = grid::from_fn(rooms.len(), rooms[0].len(), |r, c| match rooms[r][c] {
        -1 => "#".into(),
        ROOM => ".".into(),
        distance => distance.to_string(),
    });
    Panel::new(title, &labels, marked)
}
