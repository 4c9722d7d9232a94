//! Wrong versions of LC 286. The note gives the reason for each.

use std::collections::{HashSet, VecDeque};

use crate::kata::prelude::*;

use super::ROOM;

/// Finishes one gate's BFS before it starts the next.
pub fn one_gate_at_a_time(rooms: &mut Grid) {
    // Wrong: the first gate fills rooms that are nearer to a later one.
    for gate in cells_with(rooms, 0) {
        fill(rooms, [gate].into(), VecDeque::pop_front);
    }
}

/// Takes the newest cell next.
pub fn stack_for_a_queue(rooms: &mut Grid) {
    // Wrong: the first visit is then not by a shortest path.
    fill(rooms, cells_with(rooms, 0), VecDeque::pop_back);
}

/// Looks for the nearest gate from each room.
pub fn searches_from_every_room(rooms: &mut Grid) {
    // Wrong: each search crosses the same cells again.
    for (row, col) in cells_with(rooms, ROOM) {
        let mut visited = HashSet::from([(row, col)]);
        let mut queue = VecDeque::from([(row, col, 0)]);
        while let Some((r, c, distance)) = queue.pop_front() {
            if rooms[r][c] == 0 {
                rooms[row][col] = distance;
                break;
            }
            for (r, c) in graphs::beside(rooms, (r, c)) {
                step();
                if rooms[r][c] != -1 && visited.insert((r, c)) {
                    queue.push_back((r, c, distance + 1));
                }
            }
        }
    }
}

fn cells_with(rooms: &Grid, value: i32) -> VecDeque<Cell> {
    let cells = grid::cells(rooms.len(), rooms[0].len());
    cells.into_iter().filter(|&(r, c)| rooms[r][c] == value).collect()
}

/// The solution's search, with `take` for the next cell.
fn fill(
    rooms: &mut Grid,
    mut queue: VecDeque<Cell>,
    take: fn(&mut VecDeque<Cell>) -> Option<Cell>,
) {
    while let Some((r, c)) = take(&mut queue) {
        for (nr, nc) in graphs::beside(rooms, (r, c)) {
            if rooms[nr][nc] == ROOM {
                rooms[nr][nc] = rooms[r][c] + 1;
                queue.push_back((nr, nc));
            }
        }
    }
}
