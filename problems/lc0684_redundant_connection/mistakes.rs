//! Wrong versions of LC 684. The note gives the reason for each.

use std::collections::HashSet;

/// Takes two nodes that have both appeared for two that are connected.
pub fn both_ends_seen(edges: Vec<Vec<i32>>) -> Vec<i32> {
    let (mut seen, mut last) = (HashSet::new(), Vec::new());
    for edge in edges {
        if seen.contains(&edge[0]) && seen.contains(&edge[1]) {
            last = edge.clone(); // Wrong: they may be in different groups.
        }
        seen.extend(edge);
    }
    last
}

/// Reads the edges backward, because the last answer is wanted.
pub fn scanned_from_the_end(edges: Vec<Vec<i32>>) -> Vec<i32> {
    let mut parent: Vec<usize> = (0..=edges.len()).collect();
    // Wrong: the cycle then closes on its earliest edge.
    for edge in edges.into_iter().rev() {
        let (a, b) = (find(&parent, edge[0] as usize), find(&parent, edge[1] as usize));
        if a == b {
            return edge;
        }
        parent[a] = b;
    }
    Vec::new()
}

/// Looks one step up, not all the way to the root.
pub fn parents_compared(edges: Vec<Vec<i32>>) -> Vec<i32> {
    let mut parent: Vec<usize> = (0..=edges.len()).collect();
    for edge in edges {
        let (a, b) = (parent[edge[0] as usize], parent[edge[1] as usize]); // Wrong: no `find`.
        if a == b {
            return edge;
        }
        parent[a] = b;
    }
    Vec::new()
}

/// Makes n slots for nodes that are numbered from 1.
pub fn array_one_short(edges: Vec<Vec<i32>>) -> Vec<i32> {
    let mut parent: Vec<usize> = (0..edges.len()).collect(); // Wrong: node n has no slot.
    for edge in edges {
        let (a, b) = (find(&parent, edge[0] as usize), find(&parent, edge[1] as usize));
        if a == b {
            return edge;
        }
        parent[a] = b;
    }
    Vec::new()
}

fn find(parent: &[usize], mut node: usize) -> usize {
    while parent[node] != node {
        node = parent[node];
    }
    node
}
