//! Large trees, and large graphs that are not trees.

use crate::kata::prelude::*;

pub fn large(rng: &mut Rng) -> Vec<(i32, Grid)> {
    graphs::large_undirected(rng, 2000, 5000)
}
