//! Matrices with long paths. In a random one they are only a few cells long.

use crate::kata::prelude::*;

/// Counts up along the first row, back along the second, and so on.
pub fn snake(side: usize) -> Grid {
    grid::from_fn(side, side, |r, c| (r * side + if r % 2 == 0 { c } else { side - 1 - c }) as i32)
}

/// With no equal values, paths cross and join often.
pub fn distinct_values(rng: &mut Rng) -> Vec<Grid> {
    let mut matrices = Vec::new();
    for i in 0..300 {
        let rows = 2 + i % 4;
        let cols = 2 + i / 4 % 4;
        let values = rng.distinct(rows * cols, 0..=40);
        matrices.push(values.chunks(cols).map(<[i32]>::to_vec).collect());
    }
    matrices
}

/// A snake that runs against the order of a scan, and a rough slope on which paths keep joining.
pub fn long_and_many_paths(rng: &mut Rng) -> Vec<Grid> {
    let slope = grid::from_fn(60, 60, |r, c| 3 * (r + c) as i32 + rng.range(0..=4));
    vec![grid::half_turn(snake(200)), grid::half_turn(slope)]
}
