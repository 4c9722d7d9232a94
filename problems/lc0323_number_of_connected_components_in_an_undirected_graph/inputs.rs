//! Graphs with at least one edge.

use crate::kata::prelude::*;

type Input = (i32, Grid);

pub fn small(rng: &mut Rng) -> Vec<Input> {
    graphs::small_undirected(rng).into_iter().filter(|(_, edges)| !edges.is_empty()).collect()
}

pub fn large(rng: &mut Rng) -> Vec<(i32, Grid)> {
    graphs::large_undirected(rng, 2000, 5000)
}
