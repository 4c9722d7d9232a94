//! Matrices in which any misplaced cell shows.

use crate::kata::prelude::*;

/// All hundred shapes, with no two cells alike.
pub fn every_shape(rng: &mut Rng) -> Vec<Grid> {
    let fill = |(r, c): Cell| {
        let values = rng.distinct((r + 1) * (c + 1), -100..=100);
        values.chunks(c + 1).map(<[i32]>::to_vec).collect()
    };
    grid::cells(10, 10).into_iter().map(fill).collect()
}
