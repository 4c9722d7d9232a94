pub struct Solution;

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        Self::need_on_entry(&dungeon)[0][0]
    }

    pub fn need_on_entry(dungeon: &[Vec<i32>]) -> Vec<Vec<i32>> {
        let (rows, cols) = (dungeon.len(), dungeon[0].len());
        let mut need = vec![vec![0; cols]; rows];
        for r in (0..rows).rev() {
            for c in (0..cols).rev() {
                let need_next = match (r + 1 < rows, c + 1 < cols) {
                    (true, true) => need[r + 1][c].min(need[r][c + 1]),
                    (true, false) => need[r + 1][c],
                    (false, true) => need[r][c + 1],
                    (false, false) => 1,
                };
                need[r][c] = (need_next - dungeon[r][c]).max(1);
            }
        }
        need
    }
}
