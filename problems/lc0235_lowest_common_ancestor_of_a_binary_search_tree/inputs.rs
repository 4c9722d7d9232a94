//! A search tree that is as wide as it can be.

use crate::kata::prelude::*;

pub fn largest_complete_tree(_: &mut Rng) -> Vec<(Nodes, i32, i32)> {
    let values: Vec<i32> = (-50_000..50_000).collect();
    vec![(Nodes::complete(&values).sorted(), -50_000, -49_998)]
}
