//! Balanced trees, and trees that are one leaf away from them. A random tree is seldom either.

use crate::kata::prelude::*;

pub fn small_and_nearly_balanced(rng: &mut Rng) -> Vec<Nodes> {
    let mut trees = Vec::new();
    for round in 0..200 {
        let uneven_percent = rng.pick(&[30, 70, 100]);
        let tree = balanced(rng, 3 + round % 5, uneven_percent);
        trees.push(without_a_leaf(rng, &tree));
        trees.push(tree);
    }
    trees
}

/// No balanced tree of 5,000 nodes is higher than 17.
pub fn large_and_nearly_balanced(rng: &mut Rng) -> Vec<Nodes> {
    let mut trees = Vec::new();
    for (height, uneven_percent) in [(10, 90), (12, 50), (17, 100)] {
        let tree = balanced(rng, height, uneven_percent);
        for _ in 0..4 {
            trees.push(without_a_leaf(rng, &tree));
        }
        trees.push(tree);
    }
    trees
}

fn balanced(rng: &mut Rng, height: usize, uneven_percent: usize) -> Nodes {
    let mut tree = Nodes::default();
    let mut heights = vec![height];
    while let Some(&height) = heights.get(tree.len()) {
        let mut sides = [height - 1; 2];
        if height > 1 && rng.chance(uneven_percent) {
            sides[rng.below(2)] -= 1;
        }
        for (side, links) in sides.into_iter().zip([&mut tree.left, &mut tree.right]) {
            if side == 0 {
                links.push(None);
            } else {
                links.push(Some(heights.len()));
                heights.push(side);
            }
        }
        tree.val.push(rng.range(-1..=1));
    }
    tree
}

fn without_a_leaf(rng: &mut Rng, tree: &Nodes) -> Nodes {
    let leaves: Vec<usize> = (0..tree.len()).filter(|&at| tree.children(at).count() == 0).collect();
    let leaf = rng.pick(&leaves);
    tree.rebuilt(tree.root(), &|child| child.filter(|&at| at != leaf))
}
