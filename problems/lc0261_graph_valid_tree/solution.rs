use super::Solution;

impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let n = n as usize;
        if edges.len() != n - 1 {
            return false;
        }
        let mut neighbours = vec![Vec::new(); n];
        for edge in &edges {
            neighbours[edge[0] as usize].push(edge[1] as usize);
            neighbours[edge[1] as usize].push(edge[0] as usize);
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
}
