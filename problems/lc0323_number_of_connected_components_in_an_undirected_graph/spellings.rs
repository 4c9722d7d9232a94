//! Other ways to write a mistake. Only the diagnosis uses them.

use std::collections::HashSet;

use super::mistakes::*;
use crate::kata::prelude::*;

type Version = fn(i32, Grid) -> i32;

pub const NODES: &[Version] = &[|n, edges| links_nodes_not_roots(n, graphs::reversed(edges))];

/// Either root may go under the other, and `find` may compress the path.
pub const PARENTS: &[Version] = &[
    |n, edges| counts_distinct_parents(n, graphs::reversed(edges)),
    after_compression,
    |n, edges| after_compression(n, graphs::reversed(edges)),
];

fn after_compression(n: i32, edges: Grid) -> i32 {
    fn find(parent: &mut [usize], node: usize) -> usize {
        if parent[node] != node {
            parent[node] = find(parent, parent[node]);
        }
        parent[node]
    }
    let mut parent: Vec<usize> = (0..n as usize).collect();
    for edge in edges {
        let [a, b] = [edge[0], edge[1]].map(|end| find(&mut parent, end as usize));
        parent[a] = b;
    }
    HashSet::<usize>::from_iter(parent).len() as i32
}
