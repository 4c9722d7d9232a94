impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let mut g = obstacle_grid;
        let (m, n) = (g.len(), g[0].len());
        let mut d = vec![0i32; n]; d[0] = 1;
        for i in 0..m { for j in 0..n {
            if g[i][j] == 1 { continue; } else if j > 0 { d[j] += d[j-1]; }
        } }
        d[n-1]
    }
}
