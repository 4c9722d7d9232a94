impl Solution {
    pub fn find_order(n: i32, pre: Vec<Vec<i32>>) -> Vec<i32> {
        fn f(u:usize,g:&Vec<Vec<usize>>,s:&mut Vec<u8>,o:&mut Vec<i32>)->bool{
            if s[u]>0 {return s[u]==2} s[u]=1;
            for &v in &g[u] { if !f(v,g,s,o){return false} } s[u]=2; o.push(u as i32); true }
        let n=n as usize; let mut g=vec![vec![];n]; for p in &pre { g[p[1] as usize].push(p[0] as usize); }
        let (mut s,mut o)=(vec![0;n],vec![]);
        for u in 0..n { if !f(u,&g,&mut s,&mut o){return vec![]} }
        o
    }
}
