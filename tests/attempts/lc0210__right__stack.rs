impl Solution {
    pub fn find_order(n: i32, pre: Vec<Vec<i32>>) -> Vec<i32> {
        let n=n as usize; let mut g=vec![vec![];n]; let mut d=vec![0i32;n];
        for p in &pre { g[p[1] as usize].push(p[0] as usize); d[p[0] as usize]+=1; }
        let mut s:Vec<usize>=(0..n).filter(|&i|d[i]==0).collect(); let mut o=vec![];
        while let Some(u)=s.pop() { o.push(u as i32); for &v in &g[u] { d[v]-=1; if d[v]==0 {s.push(v)} } }
        if o.len()==n {o} else {vec![]}
    }
}
