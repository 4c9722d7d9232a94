//! Course lists with and without a cycle, in shapes that are hard to search.

use crate::kata::prelude::*;
use graphs::Kind::{Directed, Undirected, WithLoops};

type Input = (i32, Grid);

/// Every graph on up to three courses; then graphs with no cycle, half of them with a stray pair.
pub fn small(rng: &mut Rng) -> Vec<Input> {
    let every = |n: i32| graphs::exhaustive(n, WithLoops).into_iter().map(move |pairs| (n, pairs));
    let mut inputs: Vec<Input> = (1..=3).flat_map(every).collect();
    for round in 0..1200 {
        let n = if round < 1100 { 3 + round % 5 } else { rng.range(10..=24) };
        let wanted = rng.range(1..=2 * n);
        let forward = graphs::random(rng, n, wanted, Undirected);
        let pairs = graphs::union(graphs::random(rng, n, round % 2 * 2, Directed), forward);
        inputs.push((n, graphs::shuffled(rng, n, pairs, Directed)));
    }
    inputs
}

pub fn large(rng: &mut Rng) -> Vec<Input> {
    let late_cycle = [graphs::ladder(1998), vec![vec![1998, 1999], vec![1999, 1998]]].concat();
    let mut all = vec![graphs::path(2000), graphs::reversed(graphs::path(2000)), late_cycle];
    // One course needs all the others, and all need one: the largest count in each direction.
    all.extend([graphs::star(2000), graphs::reversed(graphs::star(2000))]);
    for pairs in [graphs::ladder(2000), graphs::random(rng, 2000, 5000, Undirected)] {
        all.push(graphs::shuffled(rng, 2000, pairs, Directed));
    }
    let mut inputs: Vec<Input> = all.into_iter().map(|pairs| (2000, pairs)).collect();
    // As many pairs as a graph with no cycle can have.
    inputs.push((100, graphs::shuffled(rng, 100, graphs::complete(100, Undirected), Directed)));
    inputs
}
