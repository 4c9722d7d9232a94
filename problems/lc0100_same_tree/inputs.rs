//! Trees that are equal, or differ in one place.

use crate::kata::prelude::*;

/// Two unrelated trees nearly always differ at the root.
pub fn make_them_alike(rng: &mut Rng, p: Nodes, _: Nodes) -> (Nodes, Nodes) {
    let q = if rng.chance(25) { p.clone() } else { p.near_copy(rng) };
    if rng.chance(50) { (p, q) } else { (q, p) }
}

pub fn small(_: &mut Rng) -> Vec<(Nodes, Nodes)> {
    [Nodes::every_swap(15), collisions::trees(100)].concat()
}
