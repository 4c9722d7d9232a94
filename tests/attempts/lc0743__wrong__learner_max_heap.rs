use std::collections::{BinaryHeap, HashSet};
impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut g = vec![vec![]; n as usize + 1];
        for t in times.iter() {
            g[t[0] as usize].push((t[1], t[2]));
        }
        let mut pq = BinaryHeap::new();
        let mut vis = HashSet::new();
        let mut res = 0;
        pq.push((0, k));
        while let Some((d, u)) = pq.pop() {
            if vis.contains(&u) { continue; }
            vis.insert(u);
            res = res.max(d);
            for &(v, w) in g[u as usize].iter() {
                pq.push((d + w, v));
            }
        }
        if vis.len() == n as usize { res } else { -1 }
    }
}
