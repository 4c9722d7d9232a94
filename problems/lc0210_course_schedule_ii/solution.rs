use super::Solution;

impl Solution {
    pub fn find_order(num_courses: i32, prerequisites: Vec<Vec<i32>>) -> Vec<i32> {
        let n = num_courses as usize;
        let mut graph = vec![Vec::new(); n];
        let mut indegree = vec![0; n];
        for pair in &prerequisites {
            graph[pair[1] as usize].push(pair[0]);
            indegree[pair[0] as usize] += 1;
        }
        // The order doubles as the queue: order[taken..] are still in the queue.
        let mut order: Vec<i32> = (0..num_courses).filter(|&c| indegree[c as usize] == 0).collect();
        let mut taken = 0;
        while taken < order.len() {
            for &next in &graph[order[taken] as usize] {
                indegree[next as usize] -= 1;
                if indegree[next as usize] == 0 {
                    order.push(next);
                }
            }
            taken += 1;
        }
        if order.len() == n { order } else { Vec::new() }
    }
}
