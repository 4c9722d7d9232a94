//! The health that each room demands, and the path that needs least.

use super::full_table;
use crate::kata::prelude::*;

pub fn draw(dungeon: Grid) -> Trace {
    let need = full_table::Solution::need_on_entry(&dungeon);
    let cheaper_exit = |&(r, c): &Cell| {
        let exits = [(r, c + 1), (r + 1, c)].into_iter();
        exits.filter(|&(r, c)| r < need.len() && c < need[0].len()).min_by_key(|&(r, c)| need[r][c])
    };
    let path: Vec<Cell> = std::iter::successors(Some((0, 0)), cheaper_exit).collect();
    let start = need[0][0];
    let health = path.iter().scan(start, |health, &(r, c)| {
        *health += dungeon[r][c];
        Some(*health)
    });
    Trace {
        summary: format!(
            "Start with {start} and go {}: health {}.",
            Trace::moves(&path),
            abridge(health)
        ),
        panels: vec![
            Panel::new("dungeon", &dungeon, &path),
            Panel::new("health needed on entry", &need, &path),
        ],
    }
}
