//! Dungeons of every small shape, and ones that defeat a forward pass.

use super::ROOMS;
use crate::kata::prelude::*;

pub fn large(rng: &mut Rng) -> Vec<Grid> {
    let mut dungeons = grid::large_inputs(rng, 200, ROOMS);
    // Along 0, -1, 2, -3, 4, … each deeper dip buys more health, and the last room decides which
    // bargain is best. So a forward pass fails even if it keeps the safest and the richest arrival.
    for (length, damage) in [(6, 2), (10, 2), (10, 4), (10, 6), (18, 8)] {
        let mut dungeon = grid::filled(2, length, 0);
        for c in 1..length - 1 {
            dungeon[0][c] = if c % 2 == 0 { c as i32 } else { -(c as i32) };
        }
        dungeon[1][length - 1] = -damage;
        dungeons.push(grid::from_fn(length, 2, |r, c| dungeon[c][r]));
        dungeons.push(dungeon);
    }
    dungeons
}

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    grid::small_inputs(rng, ROOMS, &[-1, 0, 2])
}
