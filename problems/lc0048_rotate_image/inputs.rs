//! Squares in which any misplaced cell shows.

use crate::kata::prelude::*;

/// Every side, with no two cells alike, so that any misplaced cell shows.
pub fn numbered_squares(rng: &mut Rng) -> Vec<Grid> {
    let mut square = |n: usize| {
        let values = rng.distinct(n * n, -1000..=1000);
        grid::from_fn(n, n, |r, c| values[r * n + c])
    };
    (1..=20).map(&mut square).collect()
}
