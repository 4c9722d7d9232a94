//! The parents after each edge, up to the one that closes the cycle.

use crate::kata::prelude::*;

pub fn draw(edges: Grid) -> Trace {
    let nodes = 1..=edges.len() as i32;
    let (_, joined) = graphs::draw_unions(nodes.clone(), &edges);
    let at = joined.iter().take_while(|&&joined| joined).count();
    Trace {
        panels: vec![graphs::draw_unions(nodes, &edges[..=at]).0],
        summary: format!("The ends of {} were connected already.", brief(&edges[at])),
    }
}
