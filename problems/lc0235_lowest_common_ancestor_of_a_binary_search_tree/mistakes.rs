//! Wrong versions of LC 235. The note gives the reason for each.

use crate::kata::prelude::*;

/// Stops where p is on the left and q on the right.
pub fn assumes_p_is_smaller(root: Tree, p: i32, q: i32) -> Tree {
    let mut node = root?;
    loop {
        let val = node.borrow().val;
        // Wrong: it may be q ≤ val ≤ p.
        if p <= val && val <= q {
            return Some(node);
        }
        let child = if p < val { node.borrow().left.clone() } else { node.borrow().right.clone() };
        node = child?;
    }
}

/// Treats a target as if it lay below itself.
pub fn walks_past_a_target(root: Tree, p: i32, q: i32) -> Tree {
    let mut node = root?;
    loop {
        let val = node.borrow().val;
        // Wrong: on equality this node is the answer.
        let child = if p <= val && q <= val {
            node.borrow().left.clone()
        } else if p >= val && q >= val {
            node.borrow().right.clone()
        } else {
            return Some(node);
        };
        node = child?;
    }
}

/// Lets the `else` belong to the second test alone.
pub fn second_if_for_elif(root: Tree, p: i32, q: i32) -> Tree {
    let mut node = root?;
    loop {
        if p.min(q) > node.borrow().val {
            let right = node.borrow().right.clone();
            node = right?;
        }
        // Wrong: after a step right, "not left" does not mean "stop".
        if p.max(q) < node.borrow().val {
            let left = node.borrow().left.clone();
            node = left?;
        } else {
            return Some(node);
        }
    }
}

/// Tests for "the same side" by the sign of a product.
pub fn product_overflows(root: Tree, p: i32, q: i32) -> Tree {
    let mut node = root?;
    loop {
        let val = node.borrow().val;
        // Wrong: the product needs 63 bits.
        if (val - p).wrapping_mul(val - q) <= 0 {
            return Some(node);
        }
        let child = if p < val { node.borrow().left.clone() } else { node.borrow().right.clone() };
        node = child?;
    }
}
