use super::Solution;

impl Solution {
    pub fn find_min_height_trees(n: i32, edges: Vec<Vec<i32>>) -> Vec<i32> {
        let n = n as usize;
        let mut graph = vec![Vec::new(); n];
        for edge in edges {
            graph[edge[0] as usize].push(edge[1] as usize);
            graph[edge[1] as usize].push(edge[0] as usize);
        }
        let mut degree: Vec<usize> = graph.iter().map(Vec::len).collect();
        // A tree of one node has degree 0.
        let mut leaves: Vec<usize> = (0..n).filter(|&node| degree[node] <= 1).collect();
        let mut remaining = n;
        while remaining > 2 {
            remaining -= leaves.len();
            let mut next_leaves = Vec::new();
            for leaf in leaves {
                for &neighbor in &graph[leaf] {
                    degree[neighbor] -= 1;
                    if degree[neighbor] == 1 {
                        next_leaves.push(neighbor);
                    }
                }
            }
            leaves = next_leaves;
        }
        leaves.into_iter().map(|node| node as i32).collect()
    }
}
