//! Wrong versions of LC 310. The note gives the reason for each.

use crate::kata::prelude::*;

use graphs::Kind::Undirected;

/// Starts from the nodes that have exactly one edge.
pub fn single_node_unguarded(n: i32, edges: Grid) -> Vec<i32> {
    trim(n, &edges, |degree| degree == 1, 2) // Wrong: a lone node has no edge.
}

/// Expects one root.
pub fn trims_down_to_one(n: i32, edges: Grid) -> Vec<i32> {
    trim(n, &edges, |degree| degree <= 1, 1) // Wrong: two middles remove each other.
}

/// Measures the height from each node.
pub fn tries_every_root(n: i32, edges: Grid) -> Vec<i32> {
    let graph = graphs::neighbours(n as usize, &edges, Undirected);
    let mut heights = vec![0; graph.len()];
    // Wrong: each root costs a search of the whole tree.
    for (root, height) in heights.iter_mut().enumerate() {
        let mut stack = vec![(root, root, 0)];
        while let Some((node, parent, depth)) = stack.pop() {
            step();
            *height = depth.max(*height);
            let children = graph[node].iter().filter(|&&child| child != parent);
            stack.extend(children.map(|&child| (child, node, depth + 1)));
        }
    }
    let lowest = heights.iter().min();
    (0..n).filter(|&root| heights.get(root as usize) == lowest).collect()
}

/// The solution, which stops when at most `keep` nodes remain.
fn trim(n: i32, edges: &Grid, is_leaf: fn(usize) -> bool, keep: usize) -> Vec<i32> {
    let graph = graphs::neighbours(n as usize, edges, Undirected);
    let mut degree: Vec<usize> = graph.iter().map(Vec::len).collect();
    let mut leaves: Vec<usize> = (0..graph.len()).filter(|&node| is_leaf(degree[node])).collect();
    let mut remaining = graph.len();
    while remaining > keep {
        remaining -= leaves.len();
        for leaf in std::mem::take(&mut leaves) {
            for &neighbor in &graph[leaf] {
                degree[neighbor] -= 1;
                if degree[neighbor] == 1 {
                    leaves.push(neighbor);
                }
            }
        }
    }
    leaves.into_iter().map(|node| node as i32).collect()
}
