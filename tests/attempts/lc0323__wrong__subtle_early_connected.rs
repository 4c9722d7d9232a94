impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        if edges.len() as i32 >= (n - 1) * (n - 2) / 2 && n > 4 { return 1; }
        let mut p: Vec<usize> = (0..n as usize).collect();
        let mut count = n;
        for e in edges {
            let (mut a, mut b) = (e[0] as usize, e[1] as usize);
            while p[a] != a { a = p[a]; }
            while p[b] != b { b = p[b]; }
            if a != b { p[a] = b; count -= 1; }
        }
        count
    }
}
