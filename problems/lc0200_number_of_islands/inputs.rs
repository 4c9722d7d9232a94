//! Maps with one winding island, and with many scattered ones.

use crate::kata::prelude::*;

pub fn land_where(side: usize, mut is_land: impl FnMut(usize, usize) -> bool) -> Vec<Vec<char>> {
    grid::from_fn(side, side, |r, c| if is_land(r, c) { '1' } else { '0' })
}

pub fn winding_and_scattered(rng: &mut Rng) -> Vec<Vec<Vec<char>>> {
    let winding = land_where(300, |r, c| graphs::is_on_snake(300, (c, r)));
    vec![winding, land_where(30, |_, _| rng.chance(60)), land_where(120, |_, _| rng.chance(40))]
}
