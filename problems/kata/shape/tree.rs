//! A binary tree, whose value is LeetCode's level order with nulls, and a node of one.

use std::ops::Range;

use super::glue::tree::{self, Tree};
use super::{Declared, Glue, GlueKind, Shape, Type, misfit};
use crate::kata::draw;
use crate::kata::value::nodes::Nodes;
use crate::kata::value::{Data, Reading, Value, typed};

/// A node of the tree in the first argument, written as its value.
pub const NODE: Type = &NodeOfTree;

const GLUE: Glue = Glue {
    kind: GlueKind::Tree,
    node: "TreeNode",
    our_node: "TreeNode",
    definition: include_str!("glue/tree_node.rs"),
    source: include_str!("glue/tree.rs"),
    build: "build",
    read_back: "flatten",
    fields: "val, left, right",
};

struct BinaryTree;
struct NodeOfTree;

impl Declared for Tree {
    const TYPE: Type = &BinaryTree;
}

impl Data for Tree {
    fn to_value(&self) -> Value {
        tree::flatten(self).to_value()
    }

    fn to_answer(&self, reading: Reading) -> Value {
        match reading {
            Reading::NodeOfTree => tree::identify(self).to_value(),
            _ => self.to_value(),
        }
    }

    fn from_value(value: &Value) -> Option<Self> {
        i32::from_value(value).map(tree::find).or_else(|| Data::from_value(value).map(tree::build))
    }
}

impl Shape for BinaryTree {
    fn rust(&self) -> String {
        "Option<Rc<RefCell<TreeNode>>>".into()
    }

    fn python(&self) -> String {
        "Optional[TreeNode]".into()
    }

    fn in_words(&self) -> &'static str {
        "a tree"
    }

    fn fit(&self, value: Value) -> Result<Value, String> {
        let Value::List(mut slots) = value else { return Err(misfit(&value, self)) };
        while slots.pop_if(|slot| *slot == Value::Null).is_some() {}
        let filled = slots.iter().enumerate().filter(|(_, slot)| **slot != Value::Null);
        for (nodes, (at, slot)) in filled.enumerate() {
            i32::TYPE.fit(slot.clone()).map_err(|why| format!("[{at}]{why}"))?;
            if at > 2 * nodes {
                return Err(format!("[{at}] has no parent; a null takes no slots for children"));
            }
        }
        Ok(Value::List(slots))
    }

    fn glue(&self) -> Option<&'static Glue> {
        Some(&GLUE)
    }

    /// Nodes go with their subtrees, or give their place to their left child, or to their right.
    fn axes(&self, value: &Value) -> Vec<usize> {
        vec![value.cells(); 3]
    }

    fn cut(&self, value: &Value, axis: usize, parts: Range<usize>) -> Value {
        let nodes: Nodes = typed(value);
        let heir = |mut place: Option<usize>| {
            while let Some(at) = place.filter(|at| parts.contains(at)) {
                let left = nodes.left[at];
                let right = nodes.right[at];
                place = [None, left.or(right), right.or(left)][axis];
            }
            place
        };
        nodes.rebuilt(heir(nodes.root()), &heir).to_value()
    }

    fn draw(&self, value: &Value) -> Vec<String> {
        let Some(nodes) = Nodes::from_value(value) else { return Vec::new() };
        draw::tree(&nodes, &|at| nodes.val[at].to_string())
    }
}

impl Shape for NodeOfTree {
    fn rust(&self) -> String {
        BinaryTree.rust()
    }

    fn python(&self) -> String {
        "TreeNode".into()
    }

    fn in_words(&self) -> &'static str {
        "a node of the tree"
    }

    fn fit(&self, value: Value) -> Result<Value, String> {
        i32::TYPE.fit(value)
    }

    fn glue(&self) -> Option<&'static Glue> {
        Some(&Glue { kind: GlueKind::NodeOfTree, build: "find", read_back: "identify", ..GLUE })
    }
}
