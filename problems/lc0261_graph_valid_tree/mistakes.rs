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

/// Takes any neighbor that has been visited for a cycle.
pub fn way_back_is_a_cycle(n: i32, edges: Vec<Vec<i32>>) -> bool {
    let graph = graphs::neighbours(n as usize, &edges, graphs::Kind::Undirected);
    let mut visited = vec![false; n as usize];
    let mut stack = vec![0];
    while let Some(node) = stack.pop() {
        if visited[node] {
            return false;
        }
        visited[node] = true;
        stack.extend(&graph[node]); // Wrong: includes the node that it came from.
    }
    !visited.contains(&false)
}

/// Reads each edge as parent, then child.
pub fn edges_one_way(n: i32, edges: Vec<Vec<i32>>) -> bool {
    let n = n as usize;
    if edges.len() != n - 1 {
        return false;
    }
    let mut graph = vec![Vec::new(); n];
    for edge in &edges {
        graph[edge[0] as usize].push(edge[1] as usize); // Wrong: no way back.
    }
    let mut visited = vec![false; n];
    visited[0] = true;
    let mut stack = vec![0];
    while let Some(node) = stack.pop() {
        for &next in &graph[node] {
            if !visited[next] {
                visited[next] = true;
                stack.push(next);
            }
        }
    }
    !visited.contains(&false)
}
