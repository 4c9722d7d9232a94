//! Which edge lists are legal, and those that the judge uses.

use crate::kata::prelude::*;

use graphs::Kind::Undirected;

pub fn is_a_tree_and_one_edge(edges: Grid) -> Result<(), String> {
    let n = edges.len();
    graphs::check("edges", &edges, 1..=n as i32, Undirected)?;
    require(edges.iter().all(|edge| edge[0] < edge[1]), "an edge must name its lower end first")?;
    let neighbours = graphs::neighbours(n + 1, &edges, Undirected);
    let mut is_reached = vec![false; n + 1];
    let mut stack = vec![1];
    while let Some(node) = stack.pop() {
        if !std::mem::replace(&mut is_reached[node], true) {
            stack.extend(&neighbours[node]);
        }
    }
    require(!is_reached[1..].contains(&false), "the graph must be connected")
}

/// Numbered from 1, with the lower end of each edge first.
pub fn written(mut edges: Grid) -> Grid {
    edges.iter_mut().for_each(|edge| edge.sort_unstable());
    graphs::from_one(edges)
}

fn tree_and_one_edge(rng: &mut Rng, n: i32) -> Grid {
    let mut edges = graphs::union(graphs::tree(rng, n), graphs::random(rng, n, n, Undirected));
    edges.truncate(n as usize);
    written(graphs::shuffled(rng, n, edges, Undirected))
}

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    let side = |round: i32| if round < 1150 { 3 + round % 7 } else { 10 + round % 8 };
    (0..1200).map(|round| tree_and_one_edge(rng, side(round))).collect()
}

pub fn large(rng: &mut Rng) -> Vec<Grid> {
    vec![
        tree_and_one_edge(rng, 1000),
        tree_and_one_edge(rng, 300),
        written(graphs::shuffled(rng, 1000, graphs::ring(1000), Undirected)),
        written([graphs::star(1000), vec![vec![998, 999]]].concat()),
        written([vec![vec![0, 2]], graphs::path(1000)].concat()),
    ]
}
