impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let mut g = dungeon;
        let (m, n) = (g.len(), g[0].len());
        g[m-1][n-1] = (1 - g[m-1][n-1]).max(1);
        for i in (0..m-1).rev() { g[i][n-1] = (g[i+1][n-1] - g[i][n-1]); }
        for j in (0..n-1).rev() { g[m-1][j] = (g[m-1][j+1] - g[m-1][j]); }
        for i in (0..m-1).rev() { for j in (0..n-1).rev() {
            g[i][j] = (g[i+1][j].min(g[i][j+1]) - g[i][j]).max(1);
        } }
        g[0][0]
    }
}
