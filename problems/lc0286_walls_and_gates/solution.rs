use super::Solution;

use std::collections::VecDeque;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let rows = rooms.len();
        let cols = rooms[0].len();
        let cells = (0..rows).flat_map(|r| (0..cols).map(move |c| (r, c)));
        let mut queue: VecDeque<_> = cells.filter(|&(r, c)| rooms[r][c] == 0).collect();
        while let Some((r, c)) = queue.pop_front() {
            // Below 0 an index wraps to a huge one, which the bounds test rejects.
            for (nr, nc) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))]
            {
                if nr < rows && nc < cols && rooms[nr][nc] == i32::MAX {
                    rooms[nr][nc] = rooms[r][c] + 1;
                    queue.push_back((nr, nc));
                }
            }
        }
    }
}
