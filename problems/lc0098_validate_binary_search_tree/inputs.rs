//! Search trees, and trees that are one slip away from one.

use crate::kata::prelude::*;

/// A random tree fails near the root, so put it in order and perhaps spoil one pair of neighbours.
/// The largest stay as they are: LeetCode accepts scanning each subtree, which a sorted chain fails.
pub fn nearly_sort(rng: &mut Rng, tree: Nodes) -> Nodes {
    match tree.len() {
        2..=1000 if rng.chance(60) => spoil(rng, tree.sorted()),
        2..=1000 => tree.sorted(),
        _ => tree,
    }
}

fn spoil(rng: &mut Rng, mut tree: Nodes) -> Nodes {
    let order = tree.inorder();
    let place = rng.below(tree.len() - 1);
    let before = order[place];
    let after = order[place + 1];
    if rng.chance(50) {
        tree.val.swap(before, after)
    } else {
        tree.val[after] = tree.val[before]
    }
    tree
}

pub fn valid_or_one_swap_away(rng: &mut Rng) -> Vec<Nodes> {
    let values = rng.distinct(10_000, i32::MIN..=i32::MAX);
    let valid = Nodes::random(rng, &values).sorted();
    let zigzag = Nodes::chain(&values[..2500], Side::Zigzag).sorted();
    let mut trees = vec![spoil(rng, valid.clone()), valid, zigzag];
    // The only fault is one leaf of 4,096 in a level, which a queue of fixed size may lose.
    let wide = Nodes::complete(&values[..8191]).sorted();
    for leaf in [4095 + 1365, 4095 + 2730] {
        let mut tree = wide.clone();
        tree.val[leaf] = tree.val[(leaf - 1) / 2];
        trees.push(tree);
    }
    [trees, only_the_root_objects(1100)].concat()
}

/// One step to a side and then always back towards the root's value, which the leaf oversteps.
fn only_the_root_objects(depth: i32) -> Vec<Nodes> {
    let values: Vec<i32> = [0].into_iter().chain(1 - depth..0).chain([1]).collect();
    let hook = |(side, sign): (Side, i32)| {
        let mut tree = Nodes::chain(&values, side);
        tree.val.iter_mut().for_each(|val| *val *= sign);
        (tree.left[0], tree.right[0]) = (tree.right[0], tree.left[0]);
        tree
    };
    [(Side::Right, 1), (Side::Left, -1)].map(hook).into()
}

pub fn faults_at_every_depth(_: &mut Rng) -> Vec<Nodes> {
    (2..=40).flat_map(only_the_root_objects).collect()
}
