//! The parents after each edge.

use crate::kata::prelude::*;

pub fn draw(n: i32, edges: Grid) -> Trace {
    let (panel, joined) = graphs::draw_unions(0..=n - 1, &edges);
    let merges = joined.iter().filter(|&&joined| joined).count();
    let left = count(n as usize - merges, "component");
    Trace {
        panels: vec![panel],
        summary: format!("{n} nodes minus {}: {left}.", count(merges, "merge")),
    }
}
