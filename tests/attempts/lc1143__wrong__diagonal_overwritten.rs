impl Solution {
    pub fn longest_common_subsequence(a: String, b: String) -> i32 {
        let (a,b)=(a.as_bytes(),b.as_bytes()); let mut d=vec![0i32;b.len()+1];
        for &x in a { let mut p=0; for j in 0..b.len() { let o=d[j+1]; d[j+1]=if x==b[j]{p+1}else{d[j].max(o)}; p=d[j+1]; } }
        d[b.len()] as i32
    }
}
