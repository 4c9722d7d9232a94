//! Maps on which the water has far to go.

use crate::kata::prelude::*;

/// Level ground inside a higher rim.
pub fn basin(side: usize) -> Grid {
    grid::from_fn(side, side, |r, c| i32::from(r % (side - 1) == 0 || c % (side - 1) == 0))
}

pub fn rim(side: i32) -> Grid {
    let cells = (0..side * side).map(|at| vec![at / side, at % side]);
    cells.filter(|cell| cell.contains(&0) || cell.contains(&(side - 1))).collect()
}

/// A river that winds between high banks to its one outlet, and the brute force's worst case.
pub fn river_and_basin(_: &mut Rng) -> Vec<Grid> {
    let mut river = grid::filled(61, 61, 100_000);
    for (r, c) in grid::cells(59, 59).into_iter().filter(|&cell| graphs::is_on_snake(59, cell)) {
        river[r + 1][c + 1] = r as i32;
    }
    river[0][1] = 0;
    (river[59][60], river[59][59]) = (58, 58);
    vec![river, basin(200)]
}
