//! Which adjacency lists are legal, and those that the judge uses.

use crate::kata::prelude::*;

use graphs::Kind::Undirected;

pub fn is_simple_and_connected(lists: Grid) -> Result<(), String> {
    for (node, list) in (1..).zip(&lists) {
        for (at, &next) in list.iter().enumerate() {
            within("a neighbour", next, 1..=lists.len() as i32)?;
            require(next != node, "no node may be its own neighbour")?;
            require(!list[..at].contains(&next), "no neighbour may be listed twice")?;
            require(lists[next as usize - 1].contains(&node), "both ends must list an edge")?;
        }
    }
    let mut reached: Vec<i32> = (1..).take(lists.len().min(1)).collect();
    for at in 0..lists.len() {
        let node = *reached.get(at).ok_or("the graph must be connected")?;
        for next in &lists[node as usize - 1] {
            if !reached.contains(next) {
                reached.push(*next);
            }
        }
    }
    Ok(())
}

pub fn adjacency(n: i32, edges: Grid) -> Grid {
    let lists = graphs::neighbours(n as usize, &edges, Undirected).into_iter();
    lists.map(|list| list.into_iter().map(|next| next as i32 + 1).collect()).collect()
}

pub fn small(rng: &mut Rng) -> Vec<Grid> {
    let all = graphs::small_undirected(rng).into_iter().map(|(n, edges)| adjacency(n, edges));
    all.filter(|lists| is_simple_and_connected(lists.clone()).is_ok()).collect()
}

pub fn large(rng: &mut Rng) -> Vec<Grid> {
    let dense = graphs::union(graphs::tree(rng, 100), graphs::random(rng, 100, 600, Undirected));
    let shapes = [
        graphs::path(100),
        graphs::star(100),
        graphs::ladder(100),
        dense,
        graphs::complete(100, Undirected),
    ];
    shapes.map(|edges| adjacency(100, graphs::shuffled(rng, 100, edges, Undirected))).to_vec()
}
