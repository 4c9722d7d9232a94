impl Solution {
    pub fn minimum_total(mut t: Vec<Vec<i32>>) -> i32 {
        let n=t.len(); let mut d=vec![1_000_000_000;n+1]; d[1]=t[0][0];
        for i in 1..n { for j in 1..=i+1 { d[j]=t[i][j-1]+d[j].min(d[j-1]); } }
        *d[1..].iter().min().unwrap()
    }
}
