impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let mut g = dungeon;
        let (m, n) = (g.len(), g[0].len());
        let mut lo = 0;
        for i in 0..m { for j in 0..n {
            g[i][j] += match (i, j) { (0,0) => 0, (0,_) => g[0][j-1], (_,0) => g[i-1][0], _ => g[i-1][j].max(g[i][j-1]) };
            lo = lo.min(g[i][j]);
        } }
        1 - lo
    }
}
