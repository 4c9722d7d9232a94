use super::Solution;

impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        fn find(parent: &mut [usize], mut node: usize) -> usize {
            while parent[node] != node {
                parent[node] = parent[parent[node]];
                node = parent[node];
            }
            node
        }
        let mut parent: Vec<usize> = (0..n as usize).collect();
        let mut size = vec![1; n as usize];
        let mut count = n;
        for edge in &edges {
            let a = find(&mut parent, edge[0] as usize);
            let b = find(&mut parent, edge[1] as usize);
            if a != b {
                let (big, small) = if size[a] < size[b] { (b, a) } else { (a, b) };
                parent[small] = big;
                size[big] += size[small];
                count -= 1;
            }
        }
        count
    }
}
