//! A tree that is deep on both sides.

use crate::kata::prelude::*;

/// A node's position within its level outgrows every integer type.
pub fn deep_on_both_sides(rng: &mut Rng) -> Vec<Nodes> {
    let values = rng.distinct(2000, -1000..=1000);
    vec![Nodes::two_arms(rng, &values)]
}
