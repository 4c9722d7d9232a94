//! Wrong versions of LC 261. The note gives the reason for each.

use crate::kata::prelude::*;

/// Trusts the number of edges.
pub fn edge_count_alone(n: i32, edges: Vec<Vec<i32>>) -> bool {
    edges.len() as i32 == n - 1 // Wrong: a cycle here can pay for a gap there.
}

/// Joins the ends of each edge, and objects only when they are joined already.
pub fn no_cycle_is_enough(n: i32, edges: Vec<Vec<i32>>) -> bool {
    let mut group: Vec<i32> = (0..n).collect();
    for edge in &edges {
        let (a, b) = (group[edge[0] as usize], group[edge[1] as usize]);
        if a == b {
            return false;
        }
        group.iter_mut().filter(|name| **name == b).for_each(|name| *name = a);
    }
    true // Wrong: several groups may be left.
}

/// Takes any neighbour that has been reached for a cycle.
pub fn way_back_is_a_cycle(n: i32, edges: Vec<Vec<i32>>) -> bool {
    let neighbours = graphs::neighbours(n as usize, &edges, graphs::Kind::Undirected);
    let mut reached = vec![false; n as usize];
    let mut stack = vec![0];
    while let Some(node) = stack.pop() {
        if reached[node] {
            return false;
        }
        reached[node] = true;
        stack.extend(&neighbours[node]); // Wrong: includes the node that it came from.
    }
    !reached.contains(&false)
}

/// Reads each edge as parent, then child.
pub fn edges_one_way(n: i32, edges: Vec<Vec<i32>>) -> bool {
    let n = n as usize;
    if edges.len() != n - 1 {
        return false;
    }
    let mut neighbours = vec![Vec::new(); n];
    for edge in &edges {
        neighbours[edge[0] as usize].push(edge[1] as usize); // Wrong: no way back.
    }
    let mut reached = vec![false; n];
    reached[0] = true;
    let mut stack = vec![0];
    while let Some(node) = stack.pop() {
        for &next in &neighbours[node] {
            if !reached[next] {
                reached[next] = true;
                stack.push(next);
            }
        }
    }
    !reached.contains(&false)
}
