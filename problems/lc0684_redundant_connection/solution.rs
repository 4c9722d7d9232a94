use super::Solution;

impl Solution {
    pub fn find_redundant_connection(edges: Vec<Vec<i32>>) -> Vec<i32> {
        fn find(parent: &mut [usize], mut node: usize) -> usize {
            while parent[node] != node {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            node
        }
        let mut parent: Vec<usize> = (0..=edges.len()).collect();
        let mut size = vec![1; parent.len()];
        for edge in edges {
            let a = find(&mut parent, edge[0] as usize);
            let b = find(&mut parent, edge[1] as usize);
            if a == b {
                return edge;
            }
            let (big, small) = if size[a] < size[b] { (b, a) } else { (a, b) };
            parent[small] = big;
            size[big] += size[small];
        }
        unreachable!("n edges on n nodes hold a cycle")
    }
}
