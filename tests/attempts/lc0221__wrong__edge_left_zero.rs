impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let mut g = matrix;
        let (m, n) = (g.len(), g[0].len());
        let mut d = vec![vec![0; n]; m]; let mut b = 0;
        for i in 1..m { for j in 1..n { if g[i][j] == '1' {
            d[i][j] = 1 + d[i-1][j].min(d[i][j-1]).min(d[i-1][j-1]); b = b.max(d[i][j]);
        } } }
        b*b
    }
}
