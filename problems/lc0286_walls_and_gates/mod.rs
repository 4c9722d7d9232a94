//! # 286. Walls and Gates
//!
//! One BFS from all the gates at once reaches each room first from its nearest gate.

#[path = "../../tests/cases/lc0286_walls_and_gates.rs"]
mod cases;
mod inputs;
mod mistakes;
#[allow(clippy::ptr_arg, reason = "the signature is LeetCode's")]
mod solution;
mod trace;

use crate::kata::prelude::*;

const ROOM: i32 = i32::MAX;

problem! {
    fn walls_and_gates(rooms: &mut Vec<Vec<i32>>),
    neetcode: NeetCode::Method("islands_and_treasure"),
    limits: [matrix(1..=250, int(-1..=ROOM).few(&[0, ROOM, -1])).small(5)],
    requires: inputs::walls_gates_and_rooms,
    adjust: inputs::mostly_rooms,
    small_inputs: inputs::few_gates,
    large_inputs: inputs::far_from_the_gates,
    time: "O(m·n)",
    oracle: relax_until_settled,
    trace: trace::draw;

    mistakes {
        one_gate_at_a_time: each_room_takes_its_nearest_gate => "[[0,1,2,0]]";
        stack_for_a_queue: each_room_takes_its_nearest_gate => "[[0,2,1,0]]";
        searches_from_every_room: full_size_with_one_gate => TOO_SLOW;
    }
}

fn relax_until_settled(mut rooms: Grid) -> Grid {
    loop {
        let next = grid::from_fn(rooms.len(), rooms[0].len(), |r, c| {
            let around = graphs::beside(&rooms, (r, c)).into_iter().map(|(r, c)| rooms[r][c]);
            let through = around.filter(|&other| other >= 0).map(|other| other.saturating_add(1));
            through.fold(rooms[r][c], i32::min)
        });
        if next == rooms {
            return rooms;
        }
        rooms = next;
    }
}
