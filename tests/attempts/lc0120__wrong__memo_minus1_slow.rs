impl Solution {
    pub fn minimum_total(mut t: Vec<Vec<i32>>) -> i32 {
        fn f(t:&Vec<Vec<i32>>,i:usize,j:usize,m:&mut Vec<Vec<i32>>)->i32{
            if i==t.len(){return 0} if m[i][j]!=-1{return m[i][j]}
            m[i][j]=t[i][j]+f(t,i+1,j,m).min(f(t,i+1,j+1,m)); m[i][j] }
        f(&t,0,0,&mut vec![vec![-1;t.len()];t.len()])
    }
}
