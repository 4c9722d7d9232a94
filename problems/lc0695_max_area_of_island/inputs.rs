//! Maps with one winding island, and with many of different sizes.

use crate::kata::prelude::*;

pub fn winding_and_scattered(rng: &mut Rng) -> Vec<Grid> {
    let mut maps = vec![grid::from_fn(50, 50, |r, c| i32::from(graphs::is_on_snake(50, (c, r))))];
    for percent in [40, 55, 60, 70] {
        maps.push(grid::from_fn(50, 50, |_, _| i32::from(rng.chance(percent))));
    }
    maps
}
