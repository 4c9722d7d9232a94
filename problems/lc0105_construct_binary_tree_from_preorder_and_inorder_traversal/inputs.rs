//! An inorder is what comes off a stack onto which the preorder is pushed.

use crate::kata::prelude::*;

type Orders = (Vec<i32>, Vec<i32>);

pub fn from_one_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Result<(), String> {
    let mut stack = Vec::new();
    let mut popped = 0;
    for value in preorder {
        stack.push(value);
        while !stack.is_empty() && stack.last() == inorder.get(popped) {
            stack.pop();
            popped += 1;
        }
    }
    require(stack.is_empty() && popped == inorder.len(), "both orders must come from one tree")
}

pub fn choose_a_shape(rng: &mut Rng, preorder: Vec<i32>, _: Vec<i32>) -> Orders {
    let percent = rng.pick(&[30, 50, 50, 70]);
    let inorder = through_a_stack(&preorder, || rng.chance(percent));
    (preorder, inorder)
}

/// Every tree of up to five nodes.
pub fn every_small_shape(_: &mut Rng) -> Vec<Orders> {
    let mut orders = Vec::new();
    for len in 1..=5 {
        let preorder = &[2, 0, 3, -1, 1][..len];
        for mut choices in 0..1 << (2 * len) {
            let pops = || {
                choices >>= 1;
                choices & 1 == 1
            };
            orders.push((preorder.to_vec(), through_a_stack(preorder, pops)));
        }
    }
    orders.sort();
    orders.dedup();
    orders
}

pub fn zigzag_and_complete(rng: &mut Rng) -> Vec<Orders> {
    let values = rng.distinct(3000, -3000..=3000);
    let orders = |tree: Nodes| {
        let values = |order: Vec<usize>| order.into_iter().map(|at| tree.val[at]).collect();
        (values(tree.preorder()), values(tree.inorder()))
    };
    vec![orders(Nodes::chain(&values, Side::Zigzag)), orders(Nodes::complete(&values))]
}

fn through_a_stack(preorder: &[i32], mut pops: impl FnMut() -> bool) -> Vec<i32> {
    let mut stack = Vec::new();
    let mut inorder = Vec::new();
    for &value in preorder {
        stack.push(value);
        while !stack.is_empty() && pops() {
            inorder.extend(stack.pop());
        }
    }
    inorder.extend(stack.iter().rev());
    inorder
}
