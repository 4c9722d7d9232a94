use super::Solution;

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let cells = (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
        let mut just_rotted: Vec<_> = cells.filter(|&(r, c)| grid[r][c] == 2).collect();
        let mut fresh = grid.iter().flatten().filter(|&&cell| cell == 1).count();
        let mut minutes = 0;
        while fresh > 0 && !just_rotted.is_empty() {
            let mut next = Vec::new();
            for (r, c) in just_rotted {
                let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
                for (r, c) in [(r + 1, c), (r, c + 1), (up, c), (r, left)] {
                    if r < rows && c < cols && grid[r][c] == 1 {
                        grid[r][c] = 2;
                        fresh -= 1;
                        next.push((r, c));
                    }
                }
            }
            just_rotted = next;
            minutes += 1;
        }
        if fresh == 0 { minutes } else { -1 }
    }
}
