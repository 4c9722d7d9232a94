//! Wrong versions of LC 323. The note gives the reason for each.

use std::collections::HashSet;

/// Takes one group away for each edge.
pub fn every_edge_merges(n: i32, edges: Vec<Vec<i32>>) -> i32 {
    n - edges.len() as i32 // Wrong: an edge inside a group merges nothing.
}

/// Compares the roots, and then links the edge's own ends.
pub fn links_nodes_not_roots(n: i32, edges: Vec<Vec<i32>>) -> i32 {
    let mut parent: Vec<usize> = (0..n as usize).collect();
    let mut groups = n;
    for edge in &edges {
        let (a, b) = (edge[0] as usize, edge[1] as usize);
        if find(&mut parent, a) != find(&mut parent, b) {
            parent[a] = b; // Wrong: takes `a` out of its group, and leaves the root behind.
            groups -= 1;
        }
    }
    groups
}

/// Reads the groups off the parent array.
pub fn counts_distinct_parents(n: i32, edges: Vec<Vec<i32>>) -> i32 {
    let parent = unite(n, &edges);
    parent.iter().collect::<HashSet<_>>().len() as i32 // Wrong: a parent need not be a root.
}

/// Knows only the nodes that some edge names.
pub fn isolated_nodes_lost(n: i32, edges: Vec<Vec<i32>>) -> i32 {
    let mut parent = unite(n, &edges);
    let nodes = edges.iter().flatten(); // Wrong: the nodes are 0 to n − 1.
    nodes.map(|&node| find(&mut parent, node as usize)).collect::<HashSet<_>>().len() as i32
}

fn unite(n: i32, edges: &[Vec<i32>]) -> Vec<usize> {
    let mut parent: Vec<usize> = (0..n as usize).collect();
    for edge in edges {
        let (a, b) = (find(&mut parent, edge[0] as usize), find(&mut parent, edge[1] as usize));
        parent[a] = b;
    }
    parent
}

fn find(parent: &mut [usize], node: usize) -> usize {
    if parent[node] != node {
        parent[node] = find(parent, parent[node]);
    }
    parent[node]
}
