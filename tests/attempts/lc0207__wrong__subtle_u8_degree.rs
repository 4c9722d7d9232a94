impl Solution {
    pub fn can_finish(n: i32, pre: Vec<Vec<i32>>) -> bool {
        let n = n as usize;
        let mut deg = vec![0u8; n];
        let mut g = vec![vec![]; n];
        for p in &pre { deg[p[0] as usize] += 1; g[p[1] as usize].push(p[0] as usize); }
        let mut st: Vec<usize> = (0..n).filter(|&i| deg[i] == 0).collect();
        let mut done = 0;
        while let Some(u) = st.pop() { done += 1; for &v in &g[u] { deg[v] -= 1; if deg[v] == 0 { st.push(v) } } }
        done == n
    }
}
