//! # 994. Rotting Oranges
//!
//! An orange rots at its distance from the nearest rotten one, which one search from all of them
//! finds.

#[path = "../../tests/cases/lc0994_rotting_oranges.rs"]
mod cases;
mod inputs;
mod mistakes;
mod solution;
mod trace;

use crate::kata::prelude::*;

problem! {
    fn oranges_rotting(grid: Vec<Vec<i32>>) -> i32,
    limits: [matrix(1..=10, int(0..=2))],
    small_inputs: inputs::small,
    large_inputs: inputs::large,
    time: "O(m·n)",
    oracle: farthest_from_its_nearest_source,
    trace: trace::draw;

    mistakes {
        one_source_at_a_time: sources_spread_together => "2";
        last_level_counted: nothing_fresh_takes_no_time => "1";
        sweep_in_place: rot_moves_one_cell_a_minute => "1";
        survivors_ignored: fresh_with_no_source_never_rots => "0";
    }
}

fn farthest_from_its_nearest_source(oranges: Grid) -> i32 {
    let cells = oranges.concat();
    let cols = oranges[0].len();
    let mut touching = graphs::complete(cells.len() as i32, graphs::Kind::Undirected);
    touching.retain(|pair| {
        let a = pair[0] as usize;
        let b = pair[1] as usize;
        cells[a] * cells[b] != 0 && (b == a + cols || b == a + 1 && !b.is_multiple_of(cols))
    });
    let distance = graphs::distances(cells.len(), &touching, graphs::Kind::Undirected);
    let holding = |value: i32| cells.iter().enumerate().filter(move |cell| *cell.1 == value);
    let mut minutes = holding(1).map(|(a, _)| holding(2).filter_map(|(b, _)| distance[a][b]).min());
    minutes.try_fold(0, |latest, minute| Some(minute?.max(latest))).unwrap_or(-1)
}
