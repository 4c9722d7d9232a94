//! What the tree problems share in their traces and inputs.

use std::fmt::Display;

use crate::kata::draw::Panel;
use crate::kata::inputs::require;
use crate::kata::rng::Rng;
use crate::kata::value::nodes::Nodes;

impl Nodes {
    /// The tree with `label(index)` at each node.
    pub fn labelled<T: Display>(&self, title: &str, label: impl Fn(usize) -> T) -> Panel {
        let labels: Vec<String> = (0..self.len()).map(|at| label(at).to_string()).collect();
        Panel::tree(title, self, &labels)
    }

    /// The tree's values, with those of the `marked` nodes in brackets.
    pub fn marked(&self, title: &str, marked: &[usize]) -> Panel {
        let mut labels: Vec<String> = self.val.iter().map(i32::to_string).collect();
        for &at in marked {
            labels[at] = format!("[{}]", self.val[at]);
        }
        Panel::tree(title, self, &labels)
    }

    /// The children that a node has, the left one first.
    pub fn children(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        self.left[at].into_iter().chain(self.right[at])
    }

    /// How many edges lie above each node.
    pub fn depths(&self) -> Vec<usize> {
        let mut depths = vec![0; self.len()];
        for at in 0..self.len() {
            self.children(at).for_each(|child| depths[child] = depths[at] + 1);
        }
        depths
    }

    /// How many nodes the longest downward path from each node has.
    pub fn heights(&self) -> Vec<usize> {
        let mut heights = vec![0; self.len()];
        for at in (0..self.len()).rev() {
            heights[at] = 1 + self.children(at).map(|child| heights[child]).max().unwrap_or(0);
        }
        heights
    }

    /// Two wandering chains under one root: as deep as a tree can be with two nodes on each level.
    pub fn two_arms(rng: &mut Rng, values: &[i32]) -> Nodes {
        let gaps = vec![None; values.len()];
        let mut tree = Nodes { val: values.to_vec(), left: gaps.clone(), right: gaps };
        for at in 1..values.len() {
            let goes_left = if at <= 2 { at == 1 } else { rng.chance(50) };
            let side = if goes_left { &mut tree.left } else { &mut tree.right };
            side[at.saturating_sub(2)] = Some(at);
        }
        tree
    }

    /// A complete tree beside each copy of it with two values exchanged. A hash that adds up the
    /// turns of a route cannot tell left-right from right-left.
    pub fn every_swap(len: i32) -> Vec<(Nodes, Nodes)> {
        let tree = Nodes::complete(&(1..=len).collect::<Vec<_>>());
        let mut pairs = Vec::new();
        for at in 0..tree.len() {
            for other in 0..at {
                let mut copy = tree.clone();
                copy.val.swap(at, other);
                pairs.push((tree.clone(), copy));
            }
        }
        pairs
    }

    /// A copy with one slip at a random node, where a careless comparison may see no difference.
    pub fn near_copy(&self, rng: &mut Rng) -> Nodes {
        let mut copy = self.clone();
        if self.is_empty() {
            return copy;
        }
        let at = rng.below(self.len());
        let other = rng.below(self.len());
        match rng.below(6) {
            0 => copy.val[at] += if self.val[at] > 0 { -1 } else { 1 },
            1 => copy.val[at] = -self.val[at],
            2 => copy.val.swap(at, other),
            3 => std::mem::swap(&mut copy.left[at], &mut copy.right[at]),
            4 => copy.left[at] = None,
            _ => copy.right[at] = None,
        }
        copy.subtree(0)
    }
}

pub fn two_nodes_of_the_tree(tree: Nodes, p: i32, q: i32) -> Result<(), String> {
    require(p != q, "p and q must differ")?;
    require(tree.val.contains(&p) && tree.val.contains(&q), "p and q must be in the tree")
}

/// Half of the pairs are among the deepest nodes, since a random pair mostly parts at the root.
pub fn pick_two_nodes(rng: &mut Rng, tree: Nodes, _: i32, _: i32) -> (Nodes, i32, i32) {
    let skipped = if rng.chance(50) { tree.len().saturating_sub(3) } else { 0 };
    let mut values = tree.val[skipped..].to_vec();
    rng.shuffle(&mut values);
    (tree, values[0], values[values.len() - 1])
}

/// The lowest common ancestor: the first of p's ancestors that is also one of q's.
pub fn climb_from_both(tree: Nodes, p: i32, q: i32) -> i32 {
    let parents = tree.parents();
    let ancestors = |value: i32| -> Vec<usize> {
        let start = tree.val.iter().position(|&val| val == value);
        std::iter::successors(start, |&at| parents[at]).collect()
    };
    let above_q = ancestors(q);
    tree.val[ancestors(p).into_iter().find(|at| above_q.contains(at)).unwrap_or(0)]
}
