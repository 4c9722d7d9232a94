//! Trees from long to bushy, and trees whose weight is far from their middle.

use crate::kata::prelude::*;

use graphs::Kind::Undirected;

pub fn one_tree(n: i32, edges: Grid) -> Result<(), String> {
    graphs::check("edges", &edges, 0..=n - 1, Undirected)?;
    require(edges.len() as i32 == n - 1, "a tree must have n - 1 edges")?;
    let (_, joined) = graphs::draw_unions(0..=n - 1, &edges);
    require(!joined.contains(&false), "the edges must not form a cycle")
}

pub fn small(rng: &mut Rng) -> Vec<(i32, Grid)> {
    let mut trees = Vec::new();
    for round in 0..800 {
        let n = if round < 700 { 1 + round % 10 } else { rng.range(11..=30) };
        let reach = rng.pick(&[2, 3, n]);
        let edges = grown(rng, n, reach);
        trees.push((n, graphs::shuffled(rng, n, edges, Undirected)));
    }
    trees
}

/// A path with one middle, a star, a broom, two random trees, and paths with a twig.
pub fn large(rng: &mut Rng) -> Vec<(i32, Grid)> {
    let n = 20_000;
    let broom = (1..n).map(|node| vec![(node - 1).min(n / 2), node]).collect();
    let mut trees = vec![(n, graphs::reversed(graphs::star(n))), (n, graphs::reversed(broom))];
    for edges in [graphs::path(n - 1), grown(rng, n, 20), graphs::tree(rng, n)] {
        let n = edges.len() as i32 + 1;
        trees.push((n, graphs::shuffled(rng, n, edges, Undirected)));
    }
    for fork in [1, n / 4, n / 2 - 1, n / 2, n - 3] {
        let edges = path_with_a_twig(n, fork);
        trees.push((n, graphs::shuffled(rng, n, edges, Undirected)));
    }
    trees
}

/// Trimming it takes nearly the most rounds, which stops code that scans every node in each round.
fn path_with_a_twig(n: i32, fork: i32) -> Grid {
    let mut edges = graphs::path(n - 1);
    edges.push(vec![fork, n - 1]);
    edges
}

/// Each node hangs from one of the `reach` nodes before it.
fn grown(rng: &mut Rng, n: i32, reach: i32) -> Grid {
    (1..n).map(|node| vec![rng.range((node - reach).max(0)..=node - 1), node]).collect()
}
