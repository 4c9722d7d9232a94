use super::Solution;

impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let cols = dungeon[0].len();
        // Walls need infinite health; the exit below the goal needs 1.
        let mut need = vec![i32::MAX; cols + 1];
        need[cols - 1] = 1;
        for row in dungeon.iter().rev() {
            for c in (0..cols).rev() {
                let need_next = need[c].min(need[c + 1]);
                need[c] = (need_next - row[c]).max(1);
            }
        }
        need[0]
    }
}
