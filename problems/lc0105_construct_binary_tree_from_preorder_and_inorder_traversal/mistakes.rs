//! Wrong versions of LC 105. The note gives the reason for each.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use crate::kata::prelude::*;

struct Orders {
    preorder: Vec<i32>,
    index: HashMap<i32, i32>,
    used: usize,
}

impl Orders {
    fn new(preorder: Vec<i32>, inorder: &[i32]) -> Self {
        Self { preorder, index: inorder.iter().copied().zip(0..).collect(), used: 0 }
    }

    /// The next root, and its place in the inorder.
    fn next_root(&mut self) -> (i32, i32) {
        let val = self.preorder[self.used];
        self.used += 1;
        (val, self.index[&val])
    }
}

fn join(val: i32, left: Tree, right: Tree) -> Tree {
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}

/// Carries `preorder[mid + 1..]` over from the version that slices.
pub fn index_taken_for_size(preorder: Vec<i32>, inorder: Vec<i32>) -> Tree {
    fn build(orders: &Orders, start: i32, low: i32, high: i32) -> Tree {
        step();
        if low >= high {
            return None;
        }
        let val = orders.preorder[start as usize];
        let mid = orders.index[&val];
        let left = build(orders, start + 1, low, mid);
        // Wrong: the left subtree has `mid - low` nodes.
        join(val, left, build(orders, start + 1 + mid, mid + 1, high))
    }
    build(&Orders::new(preorder, &inorder), 0, 0, inorder.len() as i32)
}

/// Takes the two calls for independent.
pub fn right_built_first(preorder: Vec<i32>, inorder: Vec<i32>) -> Tree {
    fn build(orders: &mut Orders, low: i32, high: i32) -> Tree {
        if low >= high {
            return None;
        }
        let (val, mid) = orders.next_root();
        let right = build(orders, mid + 1, high); // Wrong: the next root is the left one's.
        join(val, build(orders, low, mid), right)
    }
    build(&mut Orders::new(preorder, &inorder), 0, inorder.len() as i32)
}

/// Has closed ranges, and the stop of half-open ones.
pub fn one_value_taken_for_none(preorder: Vec<i32>, inorder: Vec<i32>) -> Tree {
    fn build(orders: &mut Orders, low: i32, high: i32) -> Tree {
        if low >= high {
            return None; // Wrong: `low == high` is a leaf.
        }
        let (val, mid) = orders.next_root();
        join(val, build(orders, low, mid - 1), build(orders, mid + 1, high))
    }
    build(&mut Orders::new(preorder, &inorder), 0, inorder.len() as i32 - 1)
}
