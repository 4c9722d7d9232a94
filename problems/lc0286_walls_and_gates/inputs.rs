//! Floors with few gates, so that distances are long and two gates compete.

use crate::kata::prelude::*;

use super::ROOM;

pub fn walls_gates_and_rooms(rooms: Grid) -> Result<(), String> {
    let is_legal = rooms.iter().flatten().all(|cell| [-1, 0, ROOM].contains(cell));
    require(is_legal, "every cell must be -1, 0 or 2147483647")
}

pub fn mostly_rooms(rng: &mut Rng, mut rooms: Grid) -> Grid {
    for cell in rooms.iter_mut().flatten().filter(|cell| (1..ROOM).contains(*cell)) {
        *cell = rng.pick(&[0, -1, -1, ROOM, ROOM, ROOM, ROOM, ROOM]);
    }
    rooms
}

pub fn few_gates(rng: &mut Rng) -> Vec<Grid> {
    let mut floors = Vec::new();
    for round in 0..200 {
        let rows = 2 + rng.below(7);
        let cols = 2 + rng.below(7);
        let mut rooms = grid::from_fn(rows, cols, |_, _| if rng.chance(25) { -1 } else { ROOM });
        for _ in 0..=round % 3 {
            rooms[rng.below(rows)][rng.below(cols)] = 0;
        }
        floors.push(rooms);
    }
    floors
}

/// The longest walk; then many gates, each of which is nearest to rooms that the last one filled.
pub fn far_from_the_gates(_: &mut Rng) -> Vec<Grid> {
    let mut winding =
        grid::from_fn(250, 250, |r, c| if graphs::is_on_snake(250, (r, c)) { ROOM } else { -1 });
    let mut many_gates = winding.clone();
    winding[0][0] = 0;
    for row in &mut many_gates[..100] {
        row.iter_mut().step_by(2).filter(|cell| **cell == ROOM).for_each(|cell| *cell = 0);
    }
    vec![winding, many_gates]
}
