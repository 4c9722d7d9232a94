//! Lists with an `n` that names one of their nodes.

use crate::kata::prelude::*;

pub fn pick_a_node(rng: &mut Rng, values: Vec<i32>, _: i32) -> (Vec<i32>, i32) {
    let n = rng.range(1..=values.len() as i32);
    (values, n)
}

pub fn every_node_of_the_longest(rng: &mut Rng) -> Vec<(Vec<i32>, i32)> {
    (1..=30).map(|n| (rng.distinct(30, 0..=100), n)).collect()
}
